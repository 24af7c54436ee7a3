import rows from "../../lessons/valley.txt";

/** Lesson 0's map, which the start page races on too. It is drawn so that four searches plainly differ. */
export const VALLEY = { text: rows, start: 99, goal: 112 };
