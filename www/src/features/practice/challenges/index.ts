import { challengeLevels } from "astar-wasm";
import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { PageEntry } from "../../../base/page";
import "./level";
import "./overview";
import { GAME_TITLE } from "./words";

export const challengesPage: PageEntry = {
  path: "challenges",
  title: GAME_TITLE,
  render: (route) => {
    const [, id] = route.path;
    if (id === undefined) return html`<hp-challenges></hp-challenges>`;
    const level = challengeLevels().find((level) => level.id === id);
    return level && html`${keyed(id, html`<hp-challenge .level=${level} .route=${route}></hp-challenge>`)}`;
  },
};
