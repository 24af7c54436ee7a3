import { lessonLevel, paintTrap, viewTrap } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { Exercise, type Feedback } from "../../../task/exercise";
import { tellTrap } from "../../practice/trap/words";
import "../../practice/trap/board";

/** One tree on the way that the search takes over the empty map. */
const MODEL_FOREST = 11;

/** Task 0.3. The answer is a trap's code. */
@customElement("hp-task-trap")
export class TaskTrap extends Exercise {
  private readonly level = lessonLevel();

  protected override get allowsTrials(): boolean {
    return true;
  }

  protected override get modelAnswer(): string {
    return paintTrap(this.level.id, "", Uint32Array.of(MODEL_FOREST), "forest");
  }

  protected override renderTask(): TemplateResult {
    const showsSearch = this.feedback !== undefined || (this.isOnWall && this.help === "solution");
    return html`
      <hp-trap-board .level=${this.level} .code=${this.draft} .showsSearch=${showsSearch}
        @trap-change=${({ detail }: CustomEvent<string>) => this.edit(detail)}></hp-trap-board>
      <div class="controls">
        <button type="button" class="primary" @click=${() => this.submit()}>Пустить поиск</button>
        <button type="button" @click=${() => this.edit("")}>Стереть всё</button>
      </div>
    `;
  }

  protected override grade(answer: string): Feedback {
    const { result } = viewTrap(this.level.id, answer);
    return { verdict: result.kind === "fooled" ? "right" : "wrong", message: tellTrap(result) };
  }

  protected override renderHint(): string {
    return "Пусти поиск и посмотри, где он идёт. Леса он не замечает.";
  }

  protected override renderSolution(): TemplateResult {
    const { result } = viewTrap(this.level.id, this.modelAnswer);
    const board = html`<hp-trap-board .level=${this.level} .code=${this.modelAnswer} .showsSearch=${true} readonly></hp-trap-board>`;
    return html`<p>Хватит одной клетки леса на его пути. ${tellTrap(result)}</p>${this.isOnWall ? "" : board}`;
  }
}
