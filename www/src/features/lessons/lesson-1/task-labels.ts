import { gradePairs, type LabelReason, type MapHandle, type PairsGrade } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { number } from "../../../base/russian";
import { InputError } from "../../../engine/problems";
import type { GridScene } from "../../../pictures/grid/scene";
import { choiceList } from "../../../task/choices";
import { Exercise, type Feedback } from "../../../task/exercise";
import { labelScene } from "./label-scene";

const REASONS: readonly [LabelReason, string][] = [
  ["allNear", "Клетки с одной меткой и так всегда рядом."],
  ["countsSteps", "Метка считает шаги, но не знает их цены."],
  ["onlyConnectivity", "Метка хранит только то, что клетки связаны."],
  ["outdated", "Расстояние в метке есть, но оно устаревает."],
];
/** Two pairs that prove the point on the lesson's map. */
const PROOF = [0, 3, 0, 2];

/** Task 1.2: why a label cannot say how far, with two pairs of cells as the proof. */
@customElement("hp-task-labels")
export class LabelsTask extends Exercise {
  private get map(): MapHandle {
    return this.world as MapHandle;
  }

  protected override get modelAnswer(): string {
    return ["onlyConnectivity", ...PROOF].join(" ");
  }

  protected override renderTask(): TemplateResult {
    const { map } = this;
    const { reason, cells } = this.read(this.draft);
    const put = (reason: LabelReason | undefined, cells: number[]): void => this.edit([reason, ...cells].join(" "));
    const list = {
      name: this.id,
      label: "Причина",
      choices: REASONS.map(([, text]) => text),
      chosen: reason && REASONS.findIndex(([known]) => known === reason),
      countsHands: this.isOnWall,
    };
    const [first, second] = [cells.slice(0, 2), cells.slice(2)];
    const pathOf = ([start, goal]: number[]): ArrayLike<number> =>
      start === undefined || goal === undefined ? [] : map.search({ start, goal }).path;
    const scene: GridScene = {
      ...labelScene(map, map.labels()),
      text: (cell) => (map.cost(cell) ? String(cell) : undefined),
      rings: cells.map((cell, index) => ({ cell, tone: index < 2 ? "path" : "best" })),
      paths: [{ cells: pathOf(first) }, { cells: pathOf(second), tone: "best", dashed: true }],
    };
    const pair = (picked: number[]): string => `${picked[0] ?? "?"} → ${picked[1] ?? "?"}`;
    return html`
      ${choiceList(list, (choice) => put(REASONS[choice]?.[0], cells))}
      <div class="proof">
        <hp-grid .scene=${scene} label="Выбери две пары клеток" pickable
          @cell-pick=${(event: CustomEvent<number>) => put(reason, [...(cells.length < 4 ? cells : []), event.detail])}></hp-grid>
        <div class="stack">
          <p aria-live="polite">Первая пара: <b>${pair(first)}</b><br />Вторая пара: <b>${pair(second)}</b></p>
          <div class="controls">
            <button type="button" class="primary" @click=${() => this.submit()}>Проверить</button>
            <button type="button" @click=${() => put(reason, [])}>Стереть пары</button>
          </div>
        </div>
      </div>
    `;
  }

  protected override grade(answer: string): Feedback {
    const { reason, cells } = this.read(answer);
    if (!reason) throw new InputError("Сначала выбери одну из причин.");
    const grade = gradePairs(this.map, reason, cells);
    return { verdict: grade.verdict, message: this.message(reason, grade) };
  }

  protected override renderHint(): string {
    return "Вспомни, что обход записывает в клетку: только номер компоненты. Возьми одну пару соседних клеток, а другую — по разные стороны хребта.";
  }

  protected override renderSolution(): TemplateResult {
    const [near, far] = this.proofDistances;
    return html`<p><b>Решение.</b> Метка — только имя компоненты. У клеток ${PROOF[0]}, ${PROOF[1]} и ${PROOF[3]} она одна, но путь
    от ${PROOF[0]} до ${PROOF[1]} стоит ${near}, а от ${PROOF[2]} до ${PROOF[3]} — уже ${far}.</p>`;
  }

  private get proofDistances(): string[] {
    return gradePairs(this.map, "onlyConnectivity", PROOF).distances.map((distance) => number(distance ?? 0));
  }

  private read(answer: string): { reason: LabelReason | undefined; cells: number[] } {
    const [name, ...numbers] = answer.split(" ");
    const cells = numbers
      .filter(Boolean)
      .map(Number)
      .filter((cell) => Number.isInteger(cell) && cell >= 0 && cell < this.map.rows * this.map.cols);
    return { reason: REASONS.find(([known]) => known === name)?.[0], cells: cells.slice(0, 4) };
  }

  private message(reason: LabelReason, { flaw, distances }: PairsGrade): string {
    const [first, second] = distances.map((distance) => number(distance ?? 0));
    const [, far] = this.proofDistances;
    switch (flaw) {
      case undefined:
        return `Метка у всех этих клеток одна, а пути стоят ${first} и ${second}. Значит, расстояния по метке не узнать.`;
      case "unproven":
        return "Причина верная. Теперь докажи: отметь на карте две пары клеток с одной меткой, но с разными расстояниями.";
      case "mountain":
        return "Причина верная, но среди отмеченных клеток есть гора, а у горы метки нет.";
      case "differentLabels":
        return "Причина верная, но у отмеченных клеток разные метки, а нужна одна.";
      case "equalDistances":
        return `Причина верная, но оба пути стоят ${first}: такие пары ничего не доказывают. Нужны разные расстояния.`;
      case "wrongReason":
        if (reason === "allNear")
          return `Одна компонента не значит «рядом»: у клеток ${PROOF[2]} и ${PROOF[3]} метка одна, а путь между ними идёт в обход хребта и стоит ${far}.`;
        if (reason === "countsSteps")
          return "Шагов метка не считает: на этой карте она одна и та же у всех проходимых клеток, сколько бы шагов их ни разделяло.";
        return "Эта карта не менялась, устареть тут нечему. А метка всё равно одна у всех проходимых клеток, и близких, и далёких.";
    }
  }
}
