import { GraphHandle } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { explain } from "../../../engine/problems";
import { plainText } from "../../../engine/readings";
import { tellNote } from "../../../engine/readings/words";
import { type End, endsOf } from "./graph-editor";
import { button, LabPart } from "./part";

/** A browser takes seconds to lay out a field with a text much longer than this. */
const LONGEST_OPEN_TEXT = 30_000;

/** The graph's text. What cannot be read yet is the work's draft, and the picture stays as it was. */
@customElement("hp-lab-graph-text")
export class GraphText extends LabPart {
  /** The long text that the user has asked to see, or has typed. */
  @state() private unfolded: string | undefined;

  protected override render(): TemplateResult {
    const { work, world } = this.editor;
    const text = work.draft ?? work.text;
    const complaint = this.memo("complaint", [work.draft], () => (work.draft === undefined ? "" : faultOf(work.draft)));
    const notes = this.memo("notes", [world], () => world.notes().map(tellNote));
    const control =
      text.length > LONGEST_OPEN_TEXT && text !== this.unfolded
        ? button("Показать текст графа", () => (this.unfolded = text))
        : html`<label class="lab-field"><span>Граф текстом</span>
            <textarea rows="10" .value=${live(text.replace(/\r\n?/g, "\n"))} aria-invalid=${complaint !== ""} spellcheck="false"
              autocapitalize="off" @input=${this.onInput}></textarea></label>`;
    return html`${control}<p class="bad small" role="status">${complaint}</p>
      ${notes.map((note) => html`<p class="lab-warning small">${note}</p>`)}`;
  }

  private onInput(event: Event): void {
    const { editor } = this;
    const text = plainText((event.target as HTMLTextAreaElement).value);
    this.unfolded = text;
    // A link may choose ends that its text does not name. Those that were only guessed are guessed again.
    const guessed = endsOf((editor.world as GraphHandle).data());
    const chosen = (end: End): string | undefined =>
      editor.work[end] === guessed[end] ? undefined : editor.graph?.vertices[editor.work[end]]?.name;
    try {
      const world = GraphHandle.open(text);
      editor.edit(
        { text, draft: undefined, followsPositions: undefined, ...endsOf(world.data(), chosen) },
        "text",
        world,
      );
    } catch (thrown) {
      explain(thrown);
      editor.edit({ draft: text }, "text");
    }
  }
}

function faultOf(text: string): string {
  try {
    GraphHandle.open(text).free();
    return "";
  } catch (thrown) {
    return explain(thrown);
  }
}
