// Task 3.3.

import type { PlacingFinding, PlacingTask } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { counted, number } from "../../../base/russian";
import { JUNCTIONS } from "../../../engine/roads";
import { endMarkers, type RoadMarker } from "../../../pictures/roads";
import { type Context, defineKind, type Task } from "../../../task/kind";
import { say } from "../../../task/words";
import { cityOf } from "./city";
import { landmarksIn } from "./placing-board";

const PLACES = "На краях города, с разных сторон: чтобы у каждой поездки нашёлся ориентир позади старта или за целью";

defineKind<PlacingTask, null, null, PlacingFinding>({
  source: "lesson",
  id: "3.3",
  title: "Три ориентира",
  blurb: "Расставь ориентиры так, чтобы они помогали всем поездкам сразу.",
  lesson: 3,
  section: ["#/lesson-3/placing", "Урок 3: где ставить ориентиры"],
  statement: () => "",
  asks: (_, context) => ({
    text: say`Поставь три ориентира так, чтобы за ${context.given.trips.length} поездок поиск раскрыл не больше ${context.given.mostWork} перекрёстков.`,
    rules: "Нажми на карту, чтобы поставить ориентир; потом его можно перетащить. Пробовать можно сколько угодно.",
    hint: "Открой поездку, в которой раскрыто больше всего, и передвинь один ориентир так, чтобы он оказался позади её старта или за её целью.",
    controls: (answering) => html`<hp-placing-board .context=${context} .answering=${answering}></hp-placing-board>`,
  }),
  steps: (_, task) => ({ text: `${PLACES}. Вот одно из решений.`, figure: solution(task) }),
  findings: {
    unplaced: () => "Сначала поставь на карту три ориентира.",
    measured: ({ work, total }, { given }) => {
      if (total <= given.mostWork)
        return `Всего поиск раскрыл ${counted(total, JUNCTIONS)}: уложились в ${number(given.mostWork)}.`;
      return say`Всего поиск раскрыл ${counted(total, JUNCTIONS)}, а нужно не больше ${given.mostWork}. Труднее всего ему в поездке ${work.indexOf(Math.max(...work)) + 1}.`;
    },
  },
  paper: (task) => ({
    figure: onPaper(task),
    questions: [
      "На карте отмечены старты и цели шести поездок. Поставь три ориентира, которые помогут им всем, и объясни свой выбор.",
    ],
    hasLongAnswers: true,
    key: [PLACES.toLowerCase()],
  }),
});

function solution(task: Context<PlacingTask>): TemplateResult {
  const star = (junction: number): RoadMarker => ({ id: String(junction), kind: "landmark", junction });
  const markers = landmarksIn(task.key, task).map(star);
  return html`<hp-roads class="road-evidence" .roads=${cityOf(task)} .scene=${{ markers }} label="Три ориентира"></hp-roads>`;
}

/** Every trip's ends, numbered. */
function onPaper(task: Task<PlacingTask>): TemplateResult {
  const markers = task.given.trips.flatMap(([start, goal], trip) =>
    endMarkers({ start, goal }).map((end) => ({
      ...end,
      id: `${end.id} ${trip}`,
      text: `${end.kind === "start" ? "А" : "Б"}${trip + 1}`,
    })),
  );
  return html`<hp-roads day .roads=${cityOf(task)} .scene=${{ markers }} label="Старты и цели поездок"></hp-roads>`;
}
