import markup from "../../../../lessons/lesson-0.html";
import road from "../../../../lessons/valley-road.txt";
import type { Lesson } from "../../../lesson/catalogue";
import "../tasks";
import { VALLEY } from "../../../lesson/valley";
import "../../programs/growing";
import "./first-price";
import "./no-memory";
import "./own-route";
import "./walkthrough";

const attributesOf = (map: string): string =>
  `data-map="${map.trim().replaceAll("\n", "/")}" data-start="${VALLEY.start}" data-goal="${VALLEY.goal}"`;

export const lesson0: Lesson = {
  id: "lesson-0",
  name: "Урок 0",
  title: "От волны до A*",
  summary: "Собери свой A* из простой волны и обгони Дейкстру. Достаточно знать циклы и списки.",
  source: markup
    .replaceAll("data-valley-road", attributesOf(road))
    .replaceAll("data-valley", attributesOf(VALLEY.text)),
};
