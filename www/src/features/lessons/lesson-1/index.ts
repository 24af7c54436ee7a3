import source from "../../../../lessons/lesson-1.html";
import threeSearches from "../../../../lessons/programs/three_searches.py";
import threeSearchesOutput from "../../../../lessons/programs/three_searches.txt";
import unreachable from "../../../../lessons/programs/unreachable.py";
import unreachableOutput from "../../../../lessons/programs/unreachable.txt";
import type { Lesson } from "../../../lesson/catalogue";
import "../tasks";
import { registerProgram } from "../../../pictures/program";
import "./fan";
import "./heap-figure";
import "./island";
import "./labels";
import "./packed-key";
import "./pass";
import "./stepper";
import "./three-numbers";
import "./weight";

registerProgram("lesson-1/three-searches", threeSearches, threeSearchesOutput);
registerProgram("lesson-1/unreachable", unreachable, unreachableOutput);

export const lesson1: Lesson = {
  id: "lesson-1",
  name: "Урок 1",
  title: "Путь отряда",
  summary: "Куча, A* и честная эвристика. Чем платят за скорость и как узнать, что пути нет.",
  source,
};
