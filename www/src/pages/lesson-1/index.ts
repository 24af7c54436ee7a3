import source from "../../../lessons/lesson-1.html";
import type { Lesson } from "../../lesson/catalogue";
import "./fan";
import "./heap-figure";
import "./island";
import "./labels";
import "./packed-key";
import "./pass";
import "./stepper";
import "./task-bound";
import "./task-formula";
import "./task-labels";
import "./three-numbers";
import "./weight";

export const lesson1: Lesson = {
  id: "lesson-1",
  name: "Урок 1",
  title: "Путь отряда",
  summary: "Куча, A* и честная эвристика. Чем платят за скорость и как узнать, что пути нет.",
  source,
};
