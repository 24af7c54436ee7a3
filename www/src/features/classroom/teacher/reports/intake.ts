import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { counted, listed, quoted } from "../../../../base/russian";
import { explain } from "../../../../engine/problems";
import { fileButton } from "../fields";
import { StoreElement } from "../store-element";
import { REPORTS } from "../words";
import { LARGEST_TEXT, LIMITS, type NamedText, textsIn } from "./files";
import { areSaved, interruptedTexts, type KeptReport, type Received, receive, receivePasted } from "./inbox";

const HAS_REPORT = /ЧП\s*\d|\(конец\)/;
const WHAT_A_REPORT_IS = "Отчёт начинается с букв «ЧП» и кончается словом «(конец)».";
const MOST_NAMED = 5;

declare global {
  interface HTMLElementEventMap {
    "reports-added": CustomEvent<KeptReport[]>;
  }
}

/** Takes reports from a pasted chat, from files and from archives. The field keeps nothing that has been taken. */
@customElement("hp-report-intake")
export class Intake extends StoreElement {
  @state() private share: number | undefined;
  @state() private received: Received | undefined;
  @state() private refusals: string[] = [];
  /** One at a time, in the order in which they were given. */
  private queue: Promise<void> = Promise.resolve();

  override connectedCallback(): void {
    super.connectedCallback();
    for (const text of interruptedTexts()) this.takeText(text);
  }

  protected override render(): TemplateResult {
    // A year's chat is taken before the field has to lay it out.
    const intercept = (event: InputEvent): void => {
      const field = event.target as HTMLTextAreaElement;
      if (field.value || !event.data || !HAS_REPORT.test(event.data)) return;
      event.preventDefault();
      this.takeText(event.data);
    };
    const type = (event: Event): void => {
      const field = event.target as HTMLTextAreaElement;
      const { value } = field;
      [this.received, this.refusals] = [undefined, value.trim() ? [`В тексте нет отчёта. ${WHAT_A_REPORT_IS}`] : []];
      if (!HAS_REPORT.test(value)) return;
      field.value = "";
      this.takeText(value);
    };
    const drop = (event: DragEvent): void => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      this.takeFiles(files);
    };
    return html`<div class="tool stack" @dragover=${(event: Event) => event.preventDefault()} @drop=${drop}>
      <label class="field">Отчёты класса
        <textarea rows="2" placeholder="Вставьте переписку целиком: лишний текст и повторы не мешают"
          @beforeinput=${intercept} @input=${type}></textarea></label>
      <p class="aids">${fileButton("Выбрать файлы отчётов", (files) => this.takeFiles(files))}
        <span class="small muted">или перетащите их сюда. ${LIMITS}</span></p>
      ${this.share === undefined ? nothing : html`<label class="aids">Читаем отчёты <progress value=${this.share}></progress></label>`}
      <p role="status">${this.received && outcomeOf(this.received)}</p>
      ${this.refusals.map((refusal) => html`<p class="bad" role="alert">${refusal}</p>`)}
    </div>`;
  }

  private takeText(text: string): void {
    if (text.length > LARGEST_TEXT) this.refusals = ["Текст длиннее 8 миллионов знаков. Вставьте его по частям."];
    else this.take((_, onProgress) => receivePasted(text, onProgress));
  }

  private takeFiles(files: readonly File[]): void {
    this.take(async (refusals, onProgress) => {
      const texts: NamedText[] = [];
      for (const file of files) {
        try {
          texts.push(...(await textsIn(file)));
        } catch (thrown) {
          refusals.push(explain(thrown));
        }
      }
      const empty = texts.filter(({ text }) => !HAS_REPORT.test(text)).map(({ name }) => quoted(name));
      const named =
        empty.length > MOST_NAMED ? [...empty.slice(0, MOST_NAMED), `ещё ${empty.length - MOST_NAMED}`] : empty;
      if (empty.length > 0)
        refusals.push(
          `Не нашлось отчёта в ${empty.length > 1 ? "файлах" : "файле"} ${listed(named)}. ${WHAT_A_REPORT_IS}`,
        );
      return receive(
        texts.map(({ text }) => text),
        onProgress,
      );
    });
  }

  private take(job: (refusals: string[], onProgress: (share: number) => void) => Promise<Received>): void {
    const run = async (): Promise<void> => {
      const refusals: string[] = [];
      [this.share, this.received, this.refusals] = [0, undefined, []];
      try {
        const received = await job(refusals, (share) => (this.share = Math.round(share * 50) / 50));
        if (received.headless > 0)
          refusals.push(
            `Без начала, а значит, и без имени: ${counted(received.headless, REPORTS)}. Скопируйте переписку целиком.`,
          );
        if (received.ids.length + refusals.length === 0) refusals.push(`Отчётов не нашлось. ${WHAT_A_REPORT_IS}`);
        [this.received, this.refusals] = [received, refusals];
        this.emit("reports-added", received.added);
      } finally {
        this.share = undefined;
      }
    };
    this.queue = this.queue.then(run, run);
  }
}

function outcomeOf({ ids, whole, added }: Received): unknown {
  if (whole === 0) return nothing;
  const read = `Прочитано: ${counted(whole, REPORTS)}.`;
  if (!areSaved(ids)) {
    return html`${read} <b class="bad">Они пока не сохранены: браузер их не принял.</b> Скорее всего, в нём нет места.
      Таблица работает, а страница сама повторит попытку. До тех пор не закрывайте её.`;
  }
  if (added.length === whole) return `${read} Всё сохранено.`;
  return `${read} ${added.length > 0 ? `Сохранено новых: ${added.length}, остальные` : "Новых нет: они"} здесь уже были.`;
}
