import { html, nothing, type PropertyValues, svg, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { PageEntry } from "../../common/page";
import { Page } from "../../common/page";
import { currentRoute, noteAddress } from "../../common/router";
import { segmented } from "../../elements/controls";
import { Timeline } from "../../elements/timeline";
import { queriesOf } from "../../works/work";
import { Bringer } from "./import/bring";
import { Scenario } from "./import/scenario";
import { Bench } from "./state/bench";
import { loadShelf, saveShelf } from "./state/shelf";
import { Study } from "./state/study";
import { GraphEditor } from "./views/graph-editor";
import { button, iconButton, noticeBox } from "./views/part";
import { settings } from "./views/settings";
import "./views/map-tools";
import "./import/open-form";
import "./export/share";
import "./views/stage";

const SAVE_DELAY_MS = 250;
/** On a larger map the searches wait for a stroke or a drag to end. */
const MOST_LIVE_CELLS = 512 * 512;
const KINDS = [
  ["map", "Карта"],
  ["graph", "Граф"],
] as const;
const DIALOG_TITLES = { open: "Открыть", share: "Поделиться" };
const ARROWS = {
  undo: "M6 2 1 6.5 6 11V7.5h3.5a3 3 0 0 1 0 6H8v2h1.5a5 5 0 0 0 0-10H6z",
  redo: "m10 2 5 4.5-5 4.5V7.5H6.5a3 3 0 0 0 0 6H8v2H6.5a5 5 0 0 1 0-10H10z",
};

/** The lab's page: it keeps the bench, its study, the address and the storage in step. */
@customElement("hp-lab")
export class Lab extends Page {
  @state() private desk: { bench: Bench; bringer: Bringer; editor: GraphEditor } | undefined;
  @state() private dialog: keyof typeof DIALOG_TITLES | undefined;
  @state() private scenario: Scenario | undefined;
  @state() private isUnsaved = false;

  private readonly timeline = new Timeline(this, 1);
  private study: Study | undefined;
  private studied: unknown[] = [];
  /** The work as the address has it, while the address is a link. */
  private linked: unknown;
  private saveTimer: number | undefined;

  override async connectedCallback(): Promise<void> {
    super.connectedCallback();
    const signal = this.whileConnected;
    const shelf = await loadShelf();
    if (signal.aborted) return;
    const bench: Bench = new Bench(shelf, (isNewWork) => this.desk && this.onChange(bench, isNewWork));
    const bringer = new Bringer(bench, (text) => this.runScenario(text));
    // The link is opened first, so that the stored work neither flashes by nor starts a long search.
    if (this.route.query.has("v")) await bringer.link(this.route.query);
    if (signal.aborted) return bench.close();
    this.desk = { bench, bringer, editor: new GraphEditor(bench, () => this.requestUpdate()) };
    this.linked = bench.work;
    this.onChange(bench, true);
    this.listen(bringer, signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.save();
    for (const part of [this.study, this.scenario, this.desk?.bench]) part?.close();
    this.desk = this.study = this.scenario = this.dialog = undefined;
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (!this.desk) return;
    const { bench, bringer } = this.desk;
    if (changes.has("route") && this.route.query.has("v")) {
      bringer.link(this.route.query).then(() => (this.linked = bench.work));
    }
    if (this.scenario && this.scenario.mapText !== bench.work.text) this.runScenario();
    this.followTimeline(bench);
    this.updateStudy(bench);
  }

  protected override render(): TemplateResult {
    if (!this.desk) return html`<div class="lab-head"><h1>Лаборатория</h1></div>`;
    const { bench, editor } = this.desk;
    const { work, history, notice } = bench;
    const travel = (direction: "undo" | "redo", name: string): TemplateResult => {
      const icon = html`<svg viewBox="0 0 16 16" aria-hidden="true">${svg`<path d=${ARROWS[direction]} />`}</svg>`;
      return iconButton(name, icon, () => bench.travel(direction), history[direction].length === 0);
    };
    return html`
      <div class="lab-head">
        <h1>Лаборатория</h1>
        ${segmented("Что исследовать", KINDS, work.kind, (kind) => bench.attempt(() => bench.switchTo(kind)))}
        <div class="lab-row">
          ${travel("undo", "Отменить правку")}${travel("redo", "Повторить правку")}
          ${button("Открыть…", () => this.showDialog("open"))}${button("Поделиться…", () => this.showDialog("share"))}
        </div>
      </div>
      ${notice && !this.dialog ? noticeBox(notice, () => bench.tell(undefined)) : nothing}
      ${this.isUnsaved ? noticeBox({ lines: ["Браузер не даёт сохранить работу до следующего раза. Скачай её файлом: «Поделиться…»."] }) : nothing}
      ${this.scenario?.render((text) => bench.attempt(() => this.runScenario(text)))}
      <div class="lab-body">
        <hp-lab-stage .bench=${bench} .study=${this.study} .timeline=${this.timeline} .editor=${editor}></hp-lab-stage>
        <div class="lab-side">
          ${bench.graph ? editor.textField() : nothing}${settings(bench)}
          ${bench.map ? html`<fieldset><legend>Размер и новая карта</legend><hp-lab-map-form .bench=${bench}></hp-lab-map-form></fieldset>` : nothing}
        </div>
      </div>
      ${this.renderDialog(this.desk.bringer, bench)}
    `;
  }

  private renderDialog(bringer: Bringer, bench: Bench): unknown {
    const { dialog } = this;
    if (!dialog) return nothing;
    return html`<dialog aria-labelledby="lab-dialog-title" @close=${() => (this.dialog = undefined)}>
      <div class="lab-head">
        <h2 id="lab-dialog-title">${DIALOG_TITLES[dialog]}</h2>
        ${iconButton("Закрыть окно", "×", () => this.querySelector("dialog")?.close())}
      </div>
      ${
        dialog === "open"
          ? html`<hp-lab-open .bench=${bench} .bringer=${bringer}></hp-lab-open>`
          : html`<hp-lab-share .bench=${bench} .study=${this.study}></hp-lab-share>`
      }
    </dialog>`;
  }

  private async showDialog(dialog: keyof typeof DIALOG_TITLES): Promise<void> {
    this.timeline.pause();
    if (this.desk?.bench.notice?.isBad) this.desk.bench.tell(undefined);
    this.dialog = dialog;
    await this.updateComplete;
    this.querySelector("dialog")?.showModal();
  }

  private listen(bringer: Bringer, signal: AbortSignal): void {
    const isTyping = ({ target }: Event): boolean =>
      target instanceof Element && target.matches("textarea, [type=text]");
    const bring = async (event: Event, data: DataTransfer | null): Promise<void> => {
      const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain") ?? ""];
      // A spreadsheet puts a picture of the copied cells beside their text.
      const usesFiles = files.length > 0 && (event.type === "drop" || !text);
      if (!usesFiles && (isTyping(event) || !text)) return;
      event.preventDefault();
      if (await (usesFiles ? bringer.files(files) : bringer.text(text))) this.querySelector("dialog")?.close();
    };
    const onKey = (event: KeyboardEvent): void => {
      // By the key's place, so that the Russian layout works too.
      const direction = ({ KeyZ: event.shiftKey ? "redo" : "undo", KeyY: "redo" } as const)[event.code];
      if (!direction || !(event.ctrlKey || event.metaKey) || isTyping(event) || this.dialog) return;
      event.preventDefault();
      this.desk?.bench.travel(direction);
    };
    window.addEventListener("dragover", (event) => event.preventDefault(), { signal });
    window.addEventListener("drop", (event) => bring(event, event.dataTransfer), { signal });
    window.addEventListener("paste", (event) => bring(event, event.clipboardData), { signal });
    window.addEventListener("keydown", onKey, { signal });
    window.addEventListener("pagehide", () => this.save(), { signal });
    document.addEventListener("visibilitychange", () => this.save(), { signal });
  }

  private onChange(bench: Bench, isNewWork: boolean): void {
    if (isNewWork) {
      // Its link, and a file being written, are of the old work.
      if (this.dialog === "share") this.dialog = undefined;
      // The step may lie past the end of the timeline that is still on screen.
      this.timeline.last = 0;
      this.timeline.seek(bench.work.step ?? Number.POSITIVE_INFINITY);
    }
    window.clearTimeout(this.saveTimer);
    this.saveTimer = window.setTimeout(() => this.save(), SAVE_DELAY_MS);
    this.requestUpdate();
  }

  private followTimeline(bench: Bench): void {
    const { isPlaying, isAtEnd, position, last } = this.timeline;
    const step = isAtEnd ? undefined : position;
    if (last > 0 && !isPlaying && step !== bench.work.step) bench.look({ step });
  }

  protected override updated(): void {
    // Once the work differs from its link, a reload must bring the work.
    if (this.linked && this.desk && this.linked !== this.desk.bench.work) {
      this.linked = undefined;
      if (currentRoute().path[0] === "lab") noteAddress("#/lab");
    }
  }

  private updateStudy({ world, map, work, isMidGesture }: Bench): void {
    const queries = queriesOf(work);
    const inputs = [world, map?.revision, JSON.stringify(queries)];
    if (this.study && inputs.every((input, index) => input === this.studied[index])) return;
    this.study?.close();
    const waits = isMidGesture && map !== undefined && map.rows * map.cols > MOST_LIVE_CELLS;
    this.study = waits ? undefined : new Study(world, queries, () => this.requestUpdate());
    this.studied = inputs;
  }

  /** With no text, only closes the scenario that is open. */
  private runScenario(text?: string): void {
    const { bench } = this.desk ?? {};
    const scenario = bench && text !== undefined ? new Scenario(bench, text, () => this.requestUpdate()) : undefined;
    if (scenario && bench?.notice?.isBad) bench.tell(undefined);
    this.scenario?.close();
    this.scenario = scenario;
  }

  private async save(): Promise<void> {
    if (this.saveTimer === undefined || !this.desk) return;
    window.clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    this.isUnsaved = !(await saveShelf(this.desk.bench.shelf));
  }
}

export const labPage: PageEntry = {
  path: "lab",
  title: "Лаборатория",
  menu: "Лаборатория",
  render: (route) => html`<hp-lab .route=${route}></hp-lab>`,
};
