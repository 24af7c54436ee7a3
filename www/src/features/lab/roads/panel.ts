// One search's picture of the roads, wired to the tools that edit the trip and the traffic.

import type { RoadsHandle } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import type { RoadScene, RoadsPicture } from "../../../pictures/roads";
import type { Work } from "../../../works/work";
import type { WorkEditor } from "../state/editor";
import "../../../pictures/roads";

export const ROAD_TOOLS = [
  ["hand", "двигать карту"],
  ["start", "старт"],
  ["goal", "цель"],
  ["jams", "пробка"],
  ["closed", "перекрыть"],
  ["clear", "стереть"],
] as const;

export type RoadTool = (typeof ROAD_TOOLS)[number][0];

export function roadPanel(
  editor: WorkEditor,
  roads: RoadsHandle,
  scene: RoadScene,
  name: string,
  tool: RoadTool,
): TemplateResult {
  const isEnd = tool === "start" || tool === "goal";
  const drag = (changes: Partial<Work> | undefined): void => {
    editor.isMidGesture = true;
    if (changes) editor.edit(changes, "drag");
  };
  const move = ({ detail }: HTMLElementEventMap["hp-road-move"]): void => drag({ [detail.id]: detail.junction });
  const paint = ({ detail }: HTMLElementEventMap["hp-road-paint"]): void =>
    drag(painted(editor.work, tool, detail.streets));
  const pick = ({ detail }: HTMLElementEventMap["hp-road-pick"]): void => editor.edit({ [tool]: detail.junction });
  return html`<hp-roads fills label="Дороги: ${name}" .roads=${roads} .scene=${scene} tool=${tool === "hand" ? "" : isEnd ? "pick" : "paint"}
    @hp-road-move=${move} @hp-road-paint=${paint} @hp-road-pick=${pick} @hp-road-done=${() => editor.endGesture()}
    @hp-road-view=${shareView}></hp-roads>`;
}

/** A street is jammed, closed or free, whichever it was painted last. Nothing if the stroke changes nothing. */
export function painted(work: Work, tool: RoadTool, streets: readonly number[]): Partial<Work> | undefined {
  const touched = new Set(streets);
  const after = (list: "jams" | "closed"): number[] | undefined => {
    const before = work[list] ?? [];
    const next =
      tool === list ? [...new Set([...before, ...streets])] : before.filter((street) => !touched.has(street));
    return next.length === before.length ? work[list] : next.length > 0 ? next : undefined;
  };
  const [jams, closed] = [after("jams"), after("closed")];
  return jams === work.jams && closed === work.closed ? undefined : { jams, closed };
}

/** All the pictures zoom and pan together. */
function shareView(event: Event): void {
  const source = event.target as RoadsPicture;
  for (const other of source.closest(".lab-panels")?.querySelectorAll<RoadsPicture>("hp-roads") ?? []) {
    if (other !== source) other.follow(source);
  }
}
