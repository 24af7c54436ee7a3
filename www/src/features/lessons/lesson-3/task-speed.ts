// Task 3.1.

import type { SpeedFinding, SpeedTask } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { counted, number, percent } from "../../../base/russian";
import { duration, JUNCTIONS } from "../../../engine/roads";
import { endMarkers } from "../../../pictures/roads";
import { defineKind } from "../../../task/kind";
import { say } from "../../../task/words";
import { cityOf, frameOf } from "./city";

/** From the slowest. */
const CITY_ROADS = ["дворы", "улицы", "главные улицы", "бульвары", "проспекты"];
const QUESTION =
  "Оценка времени — это расстояние до цели по прямой, делённое на скорость. Какую скорость взять, чтобы оценка была честной и при этом как можно большей?";

defineKind<SpeedTask, null, null, SpeedFinding>({
  source: "lesson",
  id: "3.1",
  title: "Честная скорость",
  blurb: "Выбери скорость для оценки по прямой в незнакомом городе.",
  lesson: 3,
  section: ["#/lesson-3/speed", "Урок 3: скорость в оценке"],
  statement: () => "В другом городе другие скорости.",
  asks: (_, { given }) => ({
    text: QUESTION,
    hint: "Честная оценка не завышает ни в одной поездке, даже если она вся проходит по самой быстрой дороге.",
    board: () => speeds(given),
    field: { label: "Скорость, км/ч", placeholder: "" },
  }),
  steps: (_, { given }) =>
    say`Быстрее ${given.topSpeed} км/ч здесь не ездят, а путь не короче прямой, поэтому такая оценка честная. Скорость поменьше завысит время на прямом участке шоссе, а скорость побольше только ослабит оценку.`,
  findings: {
    noSpeed: () => "Нужна скорость в километрах в час, не меньше 1.",
    narrow: (_, { given }) =>
      say`В этом городе такая оценка честная: его шоссе слегка изогнуты. Но без проверки каждой улицы полагаться можно только на наибольшую скорость, ${given.topSpeed} км/ч.`,
    weak: ({ expanded, atTop }) => {
      const work = `В поездке через весь город поиск с ней раскрывает ${counted(expanded, JUNCTIONS)}, а хватило бы ${number(atTop)}.`;
      return `Оценка честная, но её можно увеличить: так быстро здесь не ездят. ${expanded > atTop ? work : ""}`;
    },
    overestimates: ({ speed, start, goal, estimate, seconds }, task) => {
      const roads = cityOf(task);
      const scene = {
        route: roads.trip({ start, goal, heuristic: "none" }).route,
        markers: endMarkers({ start, goal }),
      };
      const frame = frameOf(scene.route?.line ?? [], 1200);
      return {
        text: say`При ${speed} км/ч оценка завышает. Вот поездка, в которой она на ${duration(estimate - seconds)} больше настоящего времени.`,
        figure: html`<hp-roads class="road-evidence" .roads=${roads} .scene=${scene} .frame=${frame} label="Поездка, где оценка завышена"></hp-roads>`,
      };
    },
  },
  beliefs: (finding, { given }) => {
    if (finding.kind !== "overestimates") return undefined;
    return finding.speed === given.ringSpeed
      ? "самая быстрая дорога — всегда кольцевая"
      : "для оценки годится обычная скорость";
  },
  paper: ({ given }, texts) => ({ figure: speeds(given), questions: texts, key: [say`${given.topSpeed} км/ч`] }),
});

function speeds({ speeds, ringSpeed, topSpeed }: SpeedTask): TemplateResult {
  const name = (speed: number, index: number): string =>
    speed === ringSpeed ? "кольцевая" : speed === topSpeed ? "шоссе" : (CITY_ROADS[index] ?? "");
  const rows = speeds.map(([speed, share], index) => ({ name: name(speed, index), speed, share }));
  return html`
    <table class="road-table">
      <tr><th scope="col">Дороги</th><th scope="col">км/ч</th><th scope="col">Доля</th></tr>
      ${rows
        .sort((a, b) => b.share - a.share)
        .map(
          ({ name, speed, share }) =>
            html`<tr><th scope="row">${name}</th><td>${speed}</td><td>${percent(share)}</td></tr>`,
        )}
    </table>
  `;
}
