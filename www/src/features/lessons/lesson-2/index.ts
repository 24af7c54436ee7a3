import source from "../../../../lessons/lesson-2.html";
import type { Lesson } from "../../../lesson/catalogue";
import "../tasks";
import "./audited-mistake";
import "./landmarks";
import "./martelli";
import "./nested-search";
import "./proof";
import "./puzzle";
import "./reduced-costs";
import "./walls";
import "./worked-search";

export const lesson2: Lesson = {
  id: "lesson-2",
  name: "Урок 2",
  title: "Допустимость и согласованность",
  summary: "Когда эвристике можно верить. Два неравенства и проверка, которая ловит нарушения.",
  source,
};
