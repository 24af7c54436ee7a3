import markup from "../../../../lessons/lesson-0.html";
import type { Lesson } from "../../../lesson/catalogue";
import "../tasks";
import { VALLEY } from "../../../lesson/valley";
import "./first-price";
import "./no-memory";
import "./own-route";
import "./stage-code";
import "./walkthrough";

const { text, start, goal } = VALLEY;

export const lesson0: Lesson = {
  id: "lesson-0",
  name: "Урок 0",
  title: "От волны до A*",
  summary: "Четыре поиска, одна карта и программа, где меняется пара строк. Достаточно знать циклы и списки.",
  source: markup.replaceAll(
    "data-valley",
    `data-map="${text.trim().replaceAll("\n", "/")}" data-start="${start}" data-goal="${goal}"`,
  ),
};
