// One search's map, wired to the tools that edit it.

import type { MapHandle } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import type { Grid } from "../../../pictures/grid";
import { ends, type GridScene, type Marker, type Ring } from "../../../pictures/grid/scene";
import type { WorkEditor } from "../state/editor";
import { isBrush, type MapTool, moveMarker, placeMarker } from "./map-tools";
import type { Shown } from "./story";

export function mapScene(
  editor: WorkEditor,
  map: MapHandle,
  shown: Shown | undefined,
  tool: MapTool,
  rings: Ring[],
): GridScene {
  const { start, goal, landmarks } = editor.work;
  const markers = [
    ...ends(start, goal, true),
    ...landmarks.map((cell): Marker => ({ kind: "landmark", cell, movable: true })),
  ];
  const scene: GridScene = shown ? shown.layer.grid(shown.step) : { map, markers };
  const { nodes, fault } = editor.pastedPath ?? {};
  scene.rings = [
    ...(scene.rings ?? []),
    ...rings,
    ...(fault === undefined ? [] : [{ cell: fault, tone: "bad" as const }]),
  ];
  if (nodes) scene.paths = [...(scene.paths ?? []), { cells: nodes, tone: "good", dashed: true }];
  // The table lists cells by their numbers.
  if (editor.work.showsTable) scene.text ??= String;
  // With a landmark in hand, pressing one takes it away, by Enter too.
  if (tool === "landmark") scene.markers = markers.map((marker) => ({ ...marker, movable: false }));
  return scene;
}

export function mapPanel(
  editor: WorkEditor,
  scene: GridScene,
  name: string,
  tool: MapTool,
  select: (cell: number) => void,
): TemplateResult {
  const pick = ({ detail: cell }: CustomEvent<number>): void => {
    if (tool === "hand") select(cell);
    else if (!isBrush(tool)) editor.attempt(() => placeMarker(editor, tool, cell));
  };
  const paint = ({ detail }: HTMLElementEventMap["cell-paint"]): unknown =>
    isBrush(tool) && editor.paint(detail.cells, tool);
  const move = ({ detail }: HTMLElementEventMap["marker-move"]): unknown =>
    editor.attempt(() => moveMarker(editor, detail.index, detail.cell));
  return html`<hp-grid .scene=${scene} label="Карта: ${name}" zoomable pickable ?paintable=${isBrush(tool)}
    @cell-pick=${pick} @cell-paint=${paint} @marker-move=${move} @view-change=${shareView}></hp-grid>`;
}

/** All the maps zoom and pan together. */
function shareView(event: Event): void {
  const source = event.target as Grid;
  for (const grid of source.closest(".lab-panels")?.querySelectorAll<Grid>("hp-grid") ?? []) {
    grid.view.follow(source.view);
    grid.requestUpdate();
  }
}
