import { html, nothing, type PropertyValues, svg, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Page, type PageEntry } from "../../base/page";
import { currentRoute, noteAddress } from "../../base/router";
import { STORE_CHANGE } from "../../base/store";
import { segmented } from "../../pictures/controls";
import { listDeletedWorks, listWorks, workAddress } from "../../works/list";
import { KIND_NAMES, type Kind, type Work } from "../../works/work";
import { Importer } from "./import/importer";
import { openForm } from "./import/open-form";
import { Scenario } from "./import/scenario";
import { RoadImporter, roadsForm } from "./roads/importer";
import type { RoadsStage } from "./roads/stage";
import { type Change, WorkEditor } from "./state/editor";
import { loadLast, loadListed } from "./state/loading";
import type { Frame } from "./views/frame";
import { GraphEditor } from "./views/graph-editor";
import { button, iconButton, noticeBox, progressBar } from "./views/part";
import type { Stage } from "./views/stage";
import "./export/share";
import "./roads/stage";
import "./views/gallery";
import "./views/stage";
import "./views/work-list";

const KINDS = Object.entries(KIND_NAMES) as [Kind, string][];
const DIALOG_TITLES = { works: "Мои работы", examples: "Примеры", open: "Открыть", share: "Поделиться" };
const ARROWS = {
  undo: "M6 2 1 6.5 6 11V7.5h3.5a3 3 0 0 1 0 6H8v2h1.5a5 5 0 0 0 0-10H6z",
  redo: "m10 2 5 4.5-5 4.5V7.5H6.5a3 3 0 0 0 0 6H8v2H6.5a5 5 0 0 1 0-10H10z",
};

type Dialog = keyof typeof DIALOG_TITLES;

/** The lab's page: its head and its windows. It keeps the address and the open work in step. */
@customElement("hp-lab")
export class Lab extends Page {
  @state() private dialog: Dialog | undefined;
  @state() private scenario: Scenario | undefined;
  /** False until the address's work is open, so that no other flashes by. */
  @state() private isReady = false;

  private editor!: WorkEditor;
  private graphEditor!: GraphEditor;
  private importer!: Importer;
  private roadImporter!: RoadImporter;
  /** The work as the address has it, while the address is a link. */
  private linked: Work | undefined;
  private isFollowingAddress = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.editor = new WorkEditor((change) => this.onChange(change));
    this.graphEditor = new GraphEditor(this.editor, () => this.requestUpdate());
    this.roadImporter = new RoadImporter(this.editor, () => this.requestUpdate());
    this.importer = new Importer(this.editor, {
      roads: this.roadImporter,
      runScenario: (text) => this.runScenario(text),
      showForm: () => this.showDialog("open"),
      onChange: () => this.requestUpdate(),
    });
    document.documentElement.classList.add("in-lab");
    this.listen(this.whileConnected);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.documentElement.classList.remove("in-lab");
    this.roadImporter.cancel();
    this.scenario?.close();
    this.editor.close();
    this.scenario = this.dialog = undefined;
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has("route")) this.followAddress();
    if (this.scenario && this.scenario.mapText !== this.editor.work.text) this.runScenario();
  }

  protected override render(): TemplateResult {
    const { editor, graphEditor } = this;
    const { notice, loading } = editor;
    const progress = loading?.job.isSlow ? progressBar(loading.job, "Открываем…") : nothing;
    if (!this.isReady) return html`<h1 class="lab-title">Лаборатория</h1>${progress}`;
    return html`
      <h1 class="lab-title">Лаборатория</h1>
      <div class="lab-column">
        ${this.head()}
        ${notice && this.dialog !== "open" ? noticeBox(notice, () => editor.tell(undefined)) : nothing}${progress}
        ${this.scenario?.render((text) => editor.attempt(() => this.runScenario(text)))}
        ${this.dialog === "open" ? nothing : this.roadImporter.progress()}
        ${
          editor.work.kind === "roads"
            ? html`<hp-lab-roads .editor=${editor} .showForm=${() => this.showOpenForm()}></hp-lab-roads>`
            : html`<hp-lab-stage .editor=${editor} .graphEditor=${graphEditor}></hp-lab-stage>`
        }
      </div>
      ${this.dialog ? this.renderDialog(this.dialog) : nothing}
    `;
  }

  protected override updated(): void {
    this.noteWorkInAddress();
  }

  private head(): TemplateResult {
    const { editor } = this;
    const travel = (direction: "undo" | "redo", name: string): TemplateResult => {
      const icon = html`<svg viewBox="0 0 16 16" aria-hidden="true">${svg`<path d=${ARROWS[direction]} />`}</svg>`;
      return iconButton(name, icon, () => editor.travel(direction), editor.history[direction].length === 0);
    };
    const switchTo = (kind: Kind): void => {
      if (kind !== editor.work.kind) editor.attempt(() => editor.load(loadLast(kind)));
    };
    const hasHistory = editor.history.undo.length + editor.history.redo.length > 0;
    const hasWorks = editor.id !== undefined || listWorks().length + listDeletedWorks().length > 0;
    // What a first visit has no use for keeps its place unseen, so that nothing moves when it comes.
    return html`<div class="lab-top">
      <div class="lab-row">
        ${segmented("Что исследовать", KINDS, editor.work.kind, switchTo)}
        <span class="lab-name muted" title=${editor.name}>${editor.name}</span>
        <span class="lab-history" ?data-unseen=${!hasHistory}>${travel("undo", "Отменить правку")}${travel("redo", "Повторить правку")}</span>
      </div>
      <div class="lab-row lab-windows">
        ${button("Примеры", () => this.showDialog("examples"))}${button("Открыть…", () => this.showOpenForm())}
        ${button("Поделиться…", () => this.showDialog("share"))}
        <button type="button" ?data-unseen=${!hasWorks} @click=${() => this.showDialog("works")}>Мои работы</button>
      </div>
    </div>`;
  }

  private renderDialog(dialog: Dialog): TemplateResult {
    const { editor } = this;
    const contents: Record<Dialog, TemplateResult> = {
      works: html`<hp-lab-works .editor=${editor}></hp-lab-works>`,
      examples: html`<hp-lab-gallery .editor=${editor}></hp-lab-gallery>`,
      open: this.openContents(),
      share: html`<hp-lab-share .editor=${editor} .results=${this.querySelector<Stage>("hp-lab-stage")?.comparison.results}
        .trips=${this.querySelector<RoadsStage>("hp-lab-roads")?.trips}></hp-lab-share>`,
    };
    return html`<dialog class="lab-${dialog}" aria-labelledby="lab-dialog-title" @close=${() => (this.dialog = undefined)}>
      <div class="lab-head">
        <h2 id="lab-dialog-title">${DIALOG_TITLES[dialog]}</h2>
        ${iconButton("Закрыть окно", "×", () => this.querySelector("dialog")?.close())}
      </div>
      ${contents[dialog]}
    </dialog>`;
  }

  /** On roads, the way to one's own streets comes first. */
  private openContents(): TemplateResult {
    const { importer, roadImporter } = this;
    const close = (): void => this.querySelector("dialog")?.close();
    const isFirst = this.editor.work.kind === "roads";
    const roads = roadsForm(isFirst, () => this.querySelector<HTMLElement>("hp-open [type=file]")?.click());
    return html`${roadImporter.progress()}${isFirst ? roads : nothing}${openForm(importer, close)}${isFirst ? nothing : roads}`;
  }

  private get stage(): Frame | null {
    return this.querySelector("hp-lab-stage, hp-lab-roads");
  }

  private showOpenForm(): void {
    this.importer.opener.clear();
    this.showDialog("open");
  }

  private async showDialog(dialog: Dialog): Promise<void> {
    this.stage?.timeline.rest();
    this.editor.endGesture();
    if (this.editor.notice?.isBad) this.editor.tell(undefined);
    this.dialog = dialog;
    await this.updateComplete;
    const element = this.querySelector("dialog");
    if (!element?.open) element?.showModal();
    if (this.editor.work.kind === "roads") return;
    element?.querySelector<HTMLElement>("hp-open textarea")?.focus({ preventScroll: true });
  }

  private async followAddress(): Promise<void> {
    const { editor } = this;
    const { query } = this.route;
    const id = query.get("work");
    this.isFollowingAddress = true;
    try {
      if (query.has("v")) await editor.addLink(query);
      else if (id !== null && id !== editor.id) await editor.load(loadListed(id));
      else if (!this.isReady) await editor.load(loadLast());
    } catch (thrown) {
      // Her last work stands under the refusal; if that is what was refused, the first example does.
      if (!this.isReady) await editor.load(loadLast()).catch(() => {});
      editor.refuse(thrown);
    }
    this.linked = query.has("v") ? editor.work : undefined;
    [this.isFollowingAddress, this.isReady] = [false, true];
    this.requestUpdate();
  }

  /** A link stays in the address until the work differs from it. Then a reload, or Back, must bring the work. */
  private noteWorkInAddress(): void {
    const { id, work } = this.editor;
    if (this.isFollowingAddress || this.linked === work || currentRoute().path[0] !== "lab") return;
    const address = id === undefined ? "#/lab" : workAddress(id);
    if (location.hash !== address) noteAddress(address);
  }

  private listen(signal: AbortSignal): void {
    const { editor, importer } = this;
    const isTyping = ({ target }: Event): boolean =>
      target instanceof Element && target.matches("textarea, [type=text]");
    const take = async (event: Event, data: DataTransfer | null): Promise<void> => {
      const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain") ?? ""];
      // A spreadsheet puts a picture of the copied cells beside their text.
      const usesFiles = files.length > 0 && (event.type === "drop" || !text);
      if (!usesFiles && (isTyping(event) || !text)) return;
      event.preventDefault();
      if (await importer.take(usesFiles ? files : text)) this.querySelector("dialog")?.close();
    };
    const onKey = (event: KeyboardEvent): void => {
      // By the key's place, so that the Russian layout works too.
      const direction = ({ KeyZ: event.shiftKey ? "redo" : "undo", KeyY: "redo" } as const)[event.code];
      if (!direction || !(event.ctrlKey || event.metaKey) || isTyping(event) || this.dialog) return;
      event.preventDefault();
      editor.travel(direction);
    };
    window.addEventListener("dragover", (event) => event.preventDefault(), { signal });
    window.addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    window.addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    window.addEventListener("keydown", onKey, { signal });
    window.addEventListener("pagehide", () => editor.finishAll(), { signal });
    const catchUp = (): void => {
      const { id } = editor;
      if (id && editor.isOutdated) editor.attempt(() => editor.load(loadListed(id)));
    };
    // Not at each change: a hidden tab would search anew for every stroke in the other.
    window.addEventListener("focus", catchUp, { signal });
    document.addEventListener("visibilitychange", () => (document.hidden ? editor.finishAll() : catchUp()), { signal });
    window.addEventListener(STORE_CHANGE, () => this.dialog === "works" && editor.readName(), { signal });
  }

  private onChange(change: Change): void {
    if (change === "work") {
      // Its link, and a file being written, are of the old work.
      if (this.dialog === "share") this.dialog = undefined;
      this.stage?.timeline.goToStepOfWork();
    }
    // A move of a stroke or a drag changes nothing outside the stage, but for the undo button, which can wait.
    const isMove = change === "work" && this.editor.isMidGesture;
    if (isMove) this.stage?.requestUpdate();
    if (isMove || change === "step") this.noteWorkInAddress();
    else this.requestUpdate();
  }

  /** With no text, only closes the scenario that is open. */
  private runScenario(text?: string): void {
    const { editor } = this;
    const scenario = text === undefined ? undefined : new Scenario(editor, text, () => this.requestUpdate());
    if (scenario && editor.notice?.isBad) editor.tell(undefined);
    this.scenario?.close();
    this.scenario = scenario;
  }
}

export const labPage: PageEntry = {
  path: "lab",
  title: "Лаборатория",
  render: (route) => html`<hp-lab .route=${route}></hp-lab>`,
};
