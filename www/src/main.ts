// The only file that knows every page. Their order here is that of the menu.

import { lessonPages } from "./lesson";
import { aboutPage } from "./pages/about";
import { challengesPage } from "./pages/challenges";
import { codePage } from "./pages/code";
import { ownSearchPage } from "./pages/code/own";
import { homeworkPage } from "./pages/homework";
import { ownTaskPage } from "./pages/homework/own";
import { labPage } from "./pages/lab";
import { lesson0 } from "./pages/lesson-0";
import { lesson1 } from "./pages/lesson-1";
import { lesson2 } from "./pages/lesson-2";
import { practicePage } from "./pages/practice";
import { startPage } from "./pages/start";
import { teacherPage } from "./pages/teacher";
import { App } from "./shell/app";

const PAGES = [
  startPage,
  ...lessonPages([lesson0, lesson1, lesson2]),
  practicePage,
  homeworkPage,
  ownTaskPage,
  challengesPage,
  codePage,
  ownSearchPage,
  labPage,
  teacherPage,
  aboutPage,
];

export function showApp(): void {
  document.getElementById("app")?.replaceWith(Object.assign(new App(), { pages: PAGES }));
}
