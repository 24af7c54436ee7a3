// The only file that knows every page.

import { submitFormsByScript } from "./base/forms";
import { homeworkPage } from "./features/classroom/homework/page";
import { ownTaskPage } from "./features/classroom/own-task/page";
import { teacherPage } from "./features/classroom/teacher";
import { labPage } from "./features/lab";
import { lesson0 } from "./features/lessons/lesson-0";
import { lesson1 } from "./features/lessons/lesson-1";
import { lesson2 } from "./features/lessons/lesson-2";
import { lesson3 } from "./features/lessons/lesson-3";
import { challengesPage } from "./features/practice/challenges";
import { ownSearchPage } from "./features/programs/own";
import { racePage } from "./features/programs/race/page";
import { startPage } from "./features/start";
import { aboutPage } from "./features/start/about";
import { tasksPages } from "./features/tasks";
import { lessonPages } from "./lesson";
import { App, type Place } from "./shell/app";

const MENU: Place[] = [
  { name: "Курс", pages: [startPage, ...lessonPages([lesson0, lesson1, lesson2, lesson3])] },
  { name: "Задачи", pages: [...tasksPages, homeworkPage, ownTaskPage, challengesPage, racePage, ownSearchPage] },
  { name: "Лаборатория", pages: [labPage] },
  { name: "Учителю", pages: [teacherPage] },
];

export function showApp(): void {
  submitFormsByScript();
  document.getElementById("app")?.replaceWith(Object.assign(new App(), { menu: MENU, otherPages: [aboutPage] }));
}
