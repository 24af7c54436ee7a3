// All that can be solved, in the course's order, with how far she has come in each.

import { html } from "lit";
import { counted, EXPANSIONS } from "../../base/russian";
import { type Lesson, lessons } from "../../lesson/catalogue";
import { hasCovered, lessonProgress } from "../../lesson/progress";
import { type Kind, kinds } from "../../task/catalogue";
import { badge } from "../../task/marks";
import { draftedTasks, progressOf } from "../../task/progress";
import { ENDLESS_KINDS, GAME_TITLE } from "../practice/challenges/words";
import { levelMarks, masteryOf } from "../practice/mastery";
import { starCount } from "../practice/trap/records";
import { addressOf } from "../practice/variants";
import { RACE_TITLE } from "../programs/race/page";
import { raceRecord } from "../programs/race/record";

export interface Card {
  /** Names its picture. */
  name: string;
  sort: "Теперь сам" | "Практика" | "Программа" | "Игра";
  title: string;
  blurb: string;
  address: string;
  state: "new" | "begun" | "shaky" | "done";
  /** Whether her lessons have come far enough for it. */
  isCovered: boolean;
  marks?: unknown;
}

export interface Chapter {
  lesson: Lesson;
  number: number;
  cards: Card[];
}

export function chapters(): Chapter[] {
  return lessons().map((lesson, number) => {
    const own = kinds().filter((kind) => kind.lesson === number);
    const practice = own.filter(({ source, id }) => source === "practice" && !ENDLESS_KINDS.includes(id));
    const programs = own.filter(({ source }) => source === "program");
    const games = number === 0 ? [gameCard(lesson), raceCard(lesson)] : [];
    const cards = [...practice.map(practiceCard), ...programs.map(programCard)];
    return { lesson, number, cards: [lessonCard(lesson, own), ...cards, ...games] };
  });
}

function isCovered({ lesson, section }: Kind): boolean {
  return hasCovered(`lesson-${lesson}`, section?.[0].split("/")[2]);
}

function lessonCard(lesson: Lesson, own: Kind[]): Card {
  const { solved, tasks } = lessonProgress(lesson);
  return {
    name: lesson.id,
    sort: "Теперь сам",
    title: "Задачи из урока",
    blurb: own.flatMap(({ source, title }) => (source === "lesson" ? [title] : [])).join(" · "),
    address: `#/${lesson.id}/tasks`,
    state: solved === tasks ? "done" : "new",
    isCovered: hasCovered(lesson.id),
    marks: solved > 0 ? html`<span class="good">Решено: ${solved} из ${tasks}</span>` : undefined,
  };
}

export function practiceCard(kind: Kind): Card {
  const { id, title, blurb } = kind;
  const { levels, nextLevel, begun } = masteryOf(id);
  const isShaky = nextLevel !== undefined && levels[nextLevel] !== "untouched";
  return {
    name: id,
    sort: "Практика",
    title,
    blurb,
    address: begun ? addressOf({ kind: id, variant: begun }) : `#/practice/${id}`,
    state: begun ? "begun" : nextLevel === undefined ? "done" : isShaky ? "shaky" : "new",
    isCovered: isCovered(kind),
    marks: levelMarks(id),
  };
}

function programCard(kind: Kind): Card {
  const name = `code/${kind.id}`;
  const { solved, standing } = progressOf(name);
  const shown = standing === "untouched" && draftedTasks().includes(name) ? "begun" : standing;
  return {
    name,
    sort: "Программа",
    title: kind.title,
    blurb: kind.blurb,
    address: `#/${name}`,
    state: solved ? "done" : shown === "untouched" ? "new" : "begun",
    isCovered: isCovered(kind),
    marks: shown === "untouched" ? undefined : badge(shown),
  };
}

function gameCard({ id }: Lesson): Card {
  const { earned, possible } = starCount();
  return {
    name: "game",
    sort: "Игра",
    title: GAME_TITLE,
    blurb: "Заставь поиск переплатить, поставь рекорд и брось вызов другу.",
    address: "#/challenges",
    state: earned > 0 ? "done" : "new",
    isCovered: hasCovered(id, "mechanism"),
    marks: earned > 0 ? html`<span class="good">Звёзд: ${earned} из ${possible}</span>` : undefined,
  };
}

function raceCard({ id }: Lesson): Card {
  const record = raceRecord();
  return {
    name: "race",
    sort: "Программа",
    title: RACE_TITLE,
    blurb: "Улучши свой A*: тот же путь за меньшее число раскрытий.",
    address: "#/code/race",
    state: record ? "done" : "new",
    isCovered: hasCovered(id, "mechanism"),
    marks: record && html`<span class="good">Рекорд: ${counted(record.expanded, EXPANSIONS)}</span>`,
  };
}
