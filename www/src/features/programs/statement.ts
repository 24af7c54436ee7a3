import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { HpElement } from "../../base/element";
import { colouredLines } from "../../pictures/program/source";
import type { ProgramTaskText } from "./check/tasks";
import { bareScene, numberedMap } from "./watch/pictures";
import { mapOf } from "./watch/replay";

/** What to write, with an example. */
@customElement("hp-code-statement")
export class CodeStatement extends HpElement {
  @property({ attribute: false }) task?: ProgramTaskText;

  protected override render(): unknown {
    if (!this.task) return nothing;
    const { statement, example, todo } = this.task;
    return html`
      ${statement}
      <div class="code-example">
        <p><b>Пример</b></p>
        ${this.picture(example)}
        <pre class="wrapped"><code>${colouredLines(example.call).map((line) => html`${line}${"\n"}`)}</code></pre>
        <p>Ответ: <code>${example.result}</code></p>
      </div>
      <p class="code-todo">${todo}</p>
    `;
  }

  private picture({ input }: ProgramTaskText["example"]): unknown {
    if (!("grid" in input)) return nothing;
    const map = this.memo("map", [input], () => mapOf(input.grid));
    return numberedMap("start" in input ? bareScene(map, input.start, input.goal) : { map }, "Карта из примера");
  }
}
