import type { OwnTask } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import "../../../../pictures/open";
import "../../../../pictures/work-picker";
import { PLAIN_SEARCH, type TextWork } from "../../../../works/work";

/** The part of a task that comes from a map or a graph. */
export type Source = Pick<OwnTask, "kind" | "text" | "start" | "goal" | "diagonal" | "heuristic">;

export function sourceOf({ kind, text, start, goal, diagonal, searches }: TextWork): Source {
  return { kind, text, start, goal, diagonal, heuristic: (searches[0] ?? PLAIN_SEARCH).heuristic };
}

/** She picks one of her works in the lab, or has a text or a file read. */
export function sourceChoice(
  onPick: (source: Source) => void,
  onRead = onPick,
  afterReading?: unknown,
): TemplateResult {
  const take = ({ detail: { kind, text, start, goal, diagonal } }: HTMLElementEventMap["reading-open"]): void =>
    onRead({ kind, text, start, goal, diagonal, heuristic: diagonal ? "octile" : PLAIN_SEARCH.heuristic });
  const pick = ({ detail }: HTMLElementEventMap["work-pick"]): void => onPick(sourceOf(detail.work));
  return html`<b>Из текста или файла</b>
    <hp-open @reading-open=${take}></hp-open>${afterReading}
    <b>Из «Моих работ»</b>
    <hp-work-picker @work-pick=${pick}></hp-work-picker>`;
}
