import { expect, test } from "vitest";
import { FakeStorage, loadLab } from "../../../../tests/unit/support/lab";
import { newWork } from "../../../works/work";

const { editor } = await loadLab(new FakeStorage());
const { GraphEditor } = await import("../views/graph-editor");

async function editing(text: string, goal: number) {
  await editor.add(newWork("graph", text, 0, goal));
  return new GraphEditor(editor, () => {});
}

test("a graph's title and comments outlive edits in the picture", async () => {
  const graphEditor = await editing("Мой граф\ns -> a 1\n# ловушка\na -> t 2\n// конец", 2);
  graphEditor.addVertex();
  expect(editor.work.text).toMatch(/^# Мой граф\nh.*\n# ловушка\na -> t 2\n.*\n\/\/ конец\n$/s);
  expect([editor.graph.vertices.length, editor.world.notes()]).toEqual([4, []]);
});

test("an edit in the picture does not wipe an unfinished text", async () => {
  const graphEditor = await editing("s -> t 1", 1);
  editor.edit({ draft: "x -> y 1\ny -> " });
  graphEditor.addVertex();
  expect([editor.notice.lines[0], editor.work.draft]).toEqual([
    expect.stringContaining("Сначала исправь"),
    "x -> y 1\ny -> ",
  ]);
});

test("h that follows the positions follows a dragged vertex, and undo brings the typed h back", async () => {
  const graphEditor = await editing("s -- a 3; a -- t 4; h(s) = 99; s @ 0 0; a @ 30 0; t @ 30 40", 2);
  const estimates = () => editor.graph.vertices.map(({ h }) => h);
  graphEditor.followPositions(true);
  expect(estimates()).toEqual([5, 4, 0]);
  graphEditor.moveVertex(2, [70, 0]);
  expect(estimates()).toEqual([7, 4, 0]);
  editor.travel("undo");
  editor.travel("undo");
  expect([estimates(), editor.work.followsPositions]).toEqual([[99, 0, 0], undefined]);
});
