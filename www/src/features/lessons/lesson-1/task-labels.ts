// Task 1.2.

import type { LabelReason, MapHandle, PairsGrade, PairsTask } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import type { GridScene } from "../../../pictures/grid/scene";
import { choiceList } from "../../../task/choices";
import { type Answering, defineKind, type Task } from "../../../task/kind";
import { say } from "../../../task/words";
import { paperMap } from "../../practice/parts";
import { labelScene } from "./label-scene";

const REASONS: readonly [LabelReason, string][] = [
  ["allNear", "Клетки с одной меткой и так всегда рядом."],
  ["countsSteps", "Метка считает шаги, но не знает их цены."],
  ["onlyConnectivity", "Метка хранит только то, что клетки связаны."],
  ["outdated", "Расстояние в метке есть, но оно устаревает."],
];
const BELIEFS: Record<string, string> = {
  allNear: "одна компонента — значит, близко",
  countsSteps: "метка хранит число шагов",
  outdated: "метка хранит расстояние",
};

defineKind<PairsTask, null, null, PairsGrade>({
  source: "lesson",
  id: "1.2",
  title: "Чего не знает метка",
  blurb: "Объясни и покажи, почему по меткам компонент не узнать расстояние.",
  lesson: 1,
  section: ["#/lesson-1/unreachable", "Урок 1: недостижимая цель"],
  statement: () => "",
  asks: (_, task) => ({
    text: "Почему метка отвечает на вопрос «можно ли дойти?», но не на вопрос «далеко ли?» Выбери причину и докажи: отметь две пары клеток с одной меткой и разными расстояниями.",
    hint: "Вспомни, что обход записывает в клетку: только номер компоненты. Возьми одну пару соседних клеток, а другую — по разные стороны хребта.",
    controls: (answering) => controls(task, answering),
  }),
  steps: (_, { given }) => `Метка — только имя компоненты. ${tellProof(given)}.`,
  findings: (grade, { given, reply }) => message(grade, reasonIn(reply), given),
  beliefs: (_, { reply }) => BELIEFS[reasonIn(reply) ?? ""],
  paper: ({ handles, given }) => ({
    figure: html`${paperMap(handles, given.setting.map)}<p>▲ — гора, остальные клетки — луг ценой 1.</p>`,
    questions: [
      "Почему метка компоненты отвечает на вопрос «можно ли дойти?», но не на вопрос «далеко ли?»",
      "Докажи: назови две пары клеток с одной меткой и разными расстояниями.",
    ],
    hasLongAnswers: true,
    key: ["метка хранит только то, что клетки связаны", `один из многих ответов. ${tellProof(given)}`],
  }),
});

function tellProof({ proof: [a, b, c, d], proofDistances: [near, far] }: PairsTask): string {
  return say`У клеток ${a}, ${b} и ${d} метка одна, но путь от ${a} до ${b} стоит ${near}, а от ${c} до ${d} — уже ${far}`;
}

function reasonIn(draft: string): LabelReason | undefined {
  return REASONS.find(([known]) => known === draft.split(" ")[0])?.[0];
}

function cellsIn(draft: string, map: MapHandle): number[] {
  const numbers = draft
    .split(" ")
    .slice(1)
    .filter((word) => /^\d+$/.test(word));
  return numbers
    .map(Number)
    .filter((cell) => cell < map.rows * map.cols)
    .slice(0, 4);
}

function controls({ handles, given, isOnWall }: Task<PairsTask>, { draft, edit, reply }: Answering): TemplateResult {
  const map = handles.map(given.setting.map);
  const [reason, cells] = [reasonIn(draft), cellsIn(draft, map)];
  const put = (reason: LabelReason | undefined, cells: number[]): void => edit([reason, ...cells].join(" "));
  const list = {
    name: "task-1.2",
    label: "Причина",
    choices: REASONS.map(([, text]) => text),
    chosen: reason && REASONS.findIndex(([known]) => known === reason),
    countsHands: isOnWall,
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
          <button type="button" class="primary" @click=${() => reply(draft)}>Проверить</button>
          <button type="button" @click=${() => put(reason, [])}>Стереть пары</button>
        </div>
      </div>
    </div>
  `;
}

function message(
  { flaw, distances: [first, second] }: PairsGrade,
  reason: LabelReason | undefined,
  task: PairsTask,
): string {
  switch (flaw) {
    case undefined:
      return say`Метка у всех этих клеток одна, а пути стоят ${first} и ${second}. Значит, расстояния по метке не узнать.`;
    case "noReason":
      return "Сначала выбери одну из причин.";
    case "unproven":
      return "Причина верная. Теперь докажи: отметь на карте две пары клеток с одной меткой, но с разными расстояниями.";
    case "mountain":
      return "Причина верная, но среди отмеченных клеток есть гора, а у горы метки нет.";
    case "differentLabels":
      return "Причина верная, но у отмеченных клеток разные метки, а нужна одна.";
    case "equalDistances":
      return say`Причина верная, но оба пути стоят ${first}: такие пары ничего не доказывают. Нужны разные расстояния.`;
    case "wrongReason":
      if (reason === "allNear")
        return say`У клеток ${task.proof[2]} и ${task.proof[3]} метка одна, а путь между ними идёт в обход и стоит ${task.proofDistances[1]}.`;
      if (reason === "countsSteps")
        return "Шагов метка не считает: на этой карте она одна и та же у всех проходимых клеток, сколько бы шагов их ни разделяло.";
      return "Эта карта не менялась, устареть тут нечему. А метка всё равно одна у всех проходимых клеток, и близких, и далёких.";
  }
}
