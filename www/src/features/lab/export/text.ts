import { keepRemarks, MapHandle, writeGraph } from "astar-wasm";
import { InputError } from "../../../engine/problems";
import { limits } from "../../../works/limits";
import type { OpenWork } from "../../../works/open";

/** The map or the graph as a text that opens again with the same start and goal. */
export function writeText({ work, world }: OpenWork): string {
  const { start, goal } = work;
  if (world instanceof MapHandle) {
    // To `openMap` the first line is a title.
    const text = `Старт ${start}, цель ${goal}\n${world.text()}\n`;
    if (new Blob([text]).size <= limits().textBytes) return text;
    throw new InputError("Текст этой карты слишком велик, и открыть его не получится. Сохрани всю работу в JSON.");
  }
  const graph = world.data();
  if (graph.start === start && graph.goal === goal) return work.text;
  return keepRemarks(work.text, writeGraph({ ...graph, start, goal }));
}
