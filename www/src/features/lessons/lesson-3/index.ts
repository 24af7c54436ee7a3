import source from "../../../../lessons/lesson-3.html";
import type { Lesson } from "../../../lesson/catalogue";
import "../tasks";
import "./both-ends";
import "./bridges";
import "./jam";
import "./methods";
import "./mistake";
import "./placing";
import "./speed";
import "./spread";
import "./triangle";
import "./two-routes";
import "./value";

export const lesson3: Lesson = {
  id: "lesson-3",
  name: "Урок 3",
  title: "Навигатор",
  summary: "A* на улицах города: минуты вместо километров, пробки, ориентиры и поиск с двух концов.",
  source,
};
