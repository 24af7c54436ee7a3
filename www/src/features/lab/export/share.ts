import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { copyText } from "../../../base/clipboard";
import { download } from "../../../base/download";
import { absoluteAddress, hasWebAddress, navigate } from "../../../base/router";
import { explain } from "../../../engine/problems";
import { segmented } from "../../../pictures/controls";
import { Job } from "../../../works/job";
import { writeCode } from "../../../works/link";
import { KIND_NAMES, writeWorkFile } from "../../../works/work";
import { drawRoads, junctionsFile, streetsFile } from "../roads/export";
import { citySeed, writeRoadsFile } from "../roads/networks";
import type { Trips } from "../roads/trips";
import type { Results } from "../state/results";
import { button, jobBar, LabPart } from "../views/part";
import { drawPanels } from "./picture";
import { writePython } from "./python";
import { writeSteps } from "./steps-table";
import { writeText } from "./text";
import "../../../pictures/qr-code";

/** Messengers cut longer messages. */
const LONGEST_HANDY_LINK = 4000;
/** Firefox opens no address over a mebibyte, and a field that long is slow. */
const LONGEST_LINK = 1_000_000;

/** A button that saves a file named after the work. */
type Save = (label: string, extension: string, write: () => Blob | string | Promise<Blob | string>) => TemplateResult;

/** Every way to take the work away. */
@customElement("hp-lab-share")
export class Share extends LabPart {
  @property({ attribute: false }) results?: Results;
  @property({ attribute: false }) trips?: Trips;
  @state() private code = "";
  @state() private status = "";
  @state() private search = 0;
  private job: Job | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    writeCode(this.editor.work, this.editor.name).then(
      (code) => (this.code = code),
      (thrown) => (this.status = explain(thrown)),
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.job?.abandon();
  }

  protected override render(): TemplateResult {
    const { work } = this.editor;
    // The name becomes the work's again when the file is opened.
    const name = this.editor.name.replace(/[\\/:*?"<>|]/g, " ").trim() || "lab";
    const save: Save = (label, extension, write) =>
      button(label, async () => {
        try {
          download(`${name}${extension}`, await write());
        } catch (thrown) {
          this.status = explain(thrown);
        }
      });
    const hasOwnRoads = work.kind === "roads" && citySeed(work.text) === undefined;
    const whyNoLink = hasOwnRoads
      ? "Дороги из файла по ссылке не передаются."
      : this.code.length > LONGEST_LINK && "В ссылку эта работа не помещается.";
    return html`
      ${whyNoLink ? html`<p>${whyNoLink} Сохрани работу в файл: в нём будет всё.</p>` : this.code && this.link()}
      <h3>Файлы</h3>
      ${work.kind === "roads" ? this.roadFiles(save) : this.files(save)}
      <p class="small" role="status">${this.status}</p>
    `;
  }

  private files(save: Save): TemplateResult {
    const { editor } = this;
    const { work } = editor;
    const savePython = (): void =>
      download(`${work.searches[this.search]?.algorithm}.py`, writePython(editor, this.search));
    return html`
      <div class="lab-row">
        ${save("Вся работа (JSON)", ".json", () => writeWorkFile(work))}
        ${save(work.kind === "map" ? "Карта текстом" : "Граф текстом", ".txt", () => writeText(editor))}
        ${save("Картинка (PNG)", ".png", () => drawPanels(this.closest("hp-lab") as Element))}
      </div>
      <h3>Сверить со своей программой</h3>
      ${this.searchChoice()}
      <div class="lab-row">${button("Программа на Python", savePython)}${button("Шаги поиска (CSV)", () => this.saveSteps())}</div>
      ${this.job?.isSlow && this.job.state !== "done" ? jobBar(this.job, "Записываем шаги…") : nothing}
      <h3>Для учителя</h3>
      <div class="lab-row">${button("Своя задача", () => navigate(`#/teacher/own-task?work=${editor.save()}`))}
        <span class="muted">на ${work.kind === "map" ? "этой карте" : "этом графе"}, с вопросами и проверкой</span></div>
    `;
  }

  private roadFiles(save: Save): TemplateResult {
    const { roads, trips = [] } = this.trips ?? {};
    const route = trips[this.search]?.route;
    return html`
      <div class="lab-row">
        ${save("Вся работа (JSON)", ".json", () => writeRoadsFile(this.editor.work))}
        ${trips.length > 0 ? save("Картинка (PNG)", ".png", () => drawRoads(this.closest("hp-lab") as Element)) : nothing}
      </div>
      ${
        roads && route
          ? html`<h3>Маршрут</h3>${this.searchChoice()}
              <div class="lab-row">
                ${save("Улицы (CSV)", ", улицы.csv", () => streetsFile(roads, route))}
                ${save("Перекрёстки (CSV)", ", перекрёстки.csv", () => junctionsFile(roads, route))}
              </div>`
          : nothing
      }
    `;
  }

  private searchChoice(): unknown {
    const choices = this.editor.work.searches.map((_, index) => [index, `Поиск ${index + 1}`] as const);
    return choices.length > 1
      ? segmented("Какой поиск", choices, this.search, (index) => (this.search = index))
      : nothing;
  }

  private link(): TemplateResult {
    const link = absoluteAddress(`#/lab?${this.code}`);
    return html`
      ${this.copyField("Ссылка", link, "Скопировать ссылку")}
      <p class="small muted">В ссылке всё: название, ${KIND_NAMES[this.editor.work.kind].toLowerCase()}, настройки и шаг.
        ${link.length > LONGEST_HANDY_LINK ? "Она длинная, и мессенджер может её обрезать: надёжнее отправить файл." : ""}</p>
      ${
        hasWebAddress()
          ? nothing
          : html`${this.copyField("Код", this.code, "Скопировать код")}
              <p class="small muted">Страница открыта из файла, поэтому ссылка сработает только на этом компьютере. На другом
                вставь код в окно «Открыть». В QR-коде ниже — тот же код.</p>`
      }
      <hp-qr text=${hasWebAddress() ? link : this.code} label="QR-код этой работы"></hp-qr>
    `;
  }

  private copyField(label: string, text: string, action: string): TemplateResult {
    const copy = async (): Promise<void> => {
      this.status = (await copyText(text))
        ? "Скопировано."
        : "Браузер не дал скопировать: выдели текст в поле и скопируй его вручную.";
    };
    return html`<div class="lab-row lab-copy">
      <label class="lab-field"><span>${label}</span>
        <input type="text" readonly .value=${text} @focus=${(event: Event) => (event.target as HTMLInputElement).select()} /></label>
      ${button(action, copy)}
    </div>`;
  }

  private saveSteps(): void {
    const playback = this.results?.playbacks[this.search];
    this.job?.abandon();
    this.status = playback ? "" : "Поиск ещё не закончен. Закрой это окно и дождись его.";
    if (!playback) return;
    const save = (file: Blob, isCut: boolean): void => {
      download("steps.csv", file);
      this.status = isCut ? "В файле только первый миллион шагов: больше на лист Excel не поместится." : "";
    };
    this.job = new Job(writeSteps(playback, save), () => this.requestUpdate()).resume();
  }
}
