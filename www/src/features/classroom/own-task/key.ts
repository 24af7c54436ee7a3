// The right answer to a question: in a line for the teacher, and with its figure for the pupil.

import type { MoveCheck, NodeCheck, OwnKey } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { number } from "../../../base/russian";
import { tellAdmissibleRange, tellConsistentRange } from "../../../pictures/trace/estimate-range";
import { searchView } from "../../../pictures/trace/scenes";
import { traceRows, traceTable } from "../../../pictures/trace/table";
import { methodOf, type OpenedTask } from "./opened";
import { picture } from "./picture";

/** A longer search is shown without its table. */
const MOST_TABLE_ROWS = 30;
/** In all the paths that a key lists. */
const MOST_LISTED_NODES = 30;

export function tellNodeCheck({ name }: OpenedTask, { node, h, remainder }: NodeCheck): string {
  const rest = remainder === undefined ? "до цели оттуда не дойти" : `настоящий остаток — ${number(remainder, 4)}`;
  return `h(${name(node)}) = ${number(h, 4)}, а ${rest}`;
}

export function tellMoveCheck({ name }: OpenedTask, { from, to, cost, hFrom, hTo, holds }: MoveCheck): string {
  const sum = `${number(cost, 4)} ${hTo < 0 ? "−" : "+"} ${number(Math.abs(hTo), 4)}`;
  return `${name(from)} → ${name(to)}: ${number(hFrom, 4)} ${holds ? "≤" : ">"} ${sum}`;
}

export function keyText(opened: OpenedTask, index: number, key: OwnKey = opened.solve(index).key): string {
  const { name } = opened;
  const question = opened.question(index);
  const more = (listed: number, count: number): string => (count > listed ? ` и ещё ${number(count - listed)}` : "");
  switch (key.kind) {
    case "route":
      return tellRoute(opened, key, question.ask === "path");
    case "run":
      return `Порядок раскрытий: ${key.order.map(name).join(", ")}.`;
    case "admissible": {
      const witnesses = key.witnesses.map((check) => tellNodeCheck(opened, check));
      return key.count ? `Недопустима: ${witnesses.join("; ")}${more(witnesses.length, key.count)}.` : "Допустима.";
    }
    case "consistent": {
      const moves = key.witnesses.map((check) => tellMoveCheck(opened, check));
      const goal = key.goalEstimate === undefined ? [] : [`в цели h = ${number(key.goalEstimate, 4)}`];
      const witnesses = [...goal, ...moves].join("; ");
      return witnesses ? `Не согласована: ${witnesses}${more(moves.length, key.count)}.` : "Согласована.";
    }
    case "range": {
      const isAdmissible = question.ask === "range" && question.property === "admissible";
      return (isAdmissible ? tellAdmissibleRange : tellConsistentRange)(key.range, name);
    }
  }
}

/** Where several paths are the cheapest, none of them is named as the only one. */
function tellRoute({ name }: OpenedTask, key: Extract<OwnKey, { kind: "route" }>, asksPath: boolean): string {
  const { cost, path, rivals = { paths: [], areAll: true } } = key;
  if (cost === undefined) return "Пути нет.";
  const [price, paths] = [`Цена ${number(cost, 4)}`, [path, ...rivals.paths]];
  const [first, ...others] = paths.map((nodes) => nodes.map(name).join(" → "));
  if (rivals.areAll && others.length === 0) return `${price}, путь ${first}.`;
  const anyIsRight = asksPath ? ", и верен любой" : "";
  if (rivals.areAll && paths.flat().length <= MOST_LISTED_NODES)
    return `${price}. Таких путей ${paths.length}${anyIsRight}: ${[first, ...others].join("; ")}.`;
  return `${price}. Таких путей ${others.length > 0 ? "несколько" : "может быть несколько"}${anyIsRight}. Например, ${first}.`;
}

export function keyFigure(opened: OpenedTask, index: number, key: OwnKey): TemplateResult {
  switch (key.kind) {
    case "route":
    case "run": {
      const playback = opened.playback(methodOf(opened.question(index)));
      const isShort = playback.outcome.expanded <= MOST_TABLE_ROWS;
      return html`${key.kind === "route" ? picture(opened, { path: key.path }) : searchView(playback, playback.seek(), "Поиск")}
        ${isShort ? html`<div class="scrolled" tabindex="0" role="group" aria-label="Таблица поиска">${traceTable(playback, traceRows(playback))}</div>` : nothing}`;
    }
    case "admissible":
      return picture(opened, { nodes: key.witnesses.map(({ node }) => node), look: "bad" });
    case "consistent": {
      const [first] = key.witnesses;
      const nodes = key.goalEstimate === undefined ? [] : [opened.task.goal];
      return picture(opened, { nodes, move: first && [first.from, first.to], look: "bad" });
    }
    case "range":
      return picture(opened, { nodes: [key.range.node], path: key.range.path });
  }
}
