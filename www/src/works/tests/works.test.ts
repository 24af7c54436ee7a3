import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FakeStorage, loadLab } from "../../../tests/unit/support/lab";
import { writeCode } from "../link";
import { newWork, readWorkFile, writeWorkFile } from "../work";

const fixture = (name: string) => readFileSync(new URL(`../../../tests/fixtures/${name}`, import.meta.url), "utf8");
const map = (text: string) => newWork("map", text, 0, 1);
const graph = (text: string) => newWork("graph", text, 0, 1);
const link = async (work) => new URLSearchParams(await writeCode(work));

function stroke(editor, cell: number) {
  editor.paint([cell], "forest");
  editor.endGesture();
}

test("links add works and replace none, and the same link adds one", async () => {
  const browser = new FakeStorage();
  const { editor } = await loadLab(browser);
  await editor.add(map("..."));
  stroke(editor, 2);
  await editor.addLink(await link(map(".s.")));
  stroke(editor, 0);
  await editor.addLink(await link(map(".r.")));
  await editor.addLink(await link(map(".r.")));
  const { texts, listWorks } = await loadLab(browser);
  expect(texts().sort()).toEqual(["..f", ".r.", "fs."]);
  expect(
    listWorks()
      .map(({ name }) => name)
      .sort(),
  ).toEqual(["Карта", "Карта по ссылке", "Карта по ссылке 2"]);
});

test("the first example joins the list only when it is changed", async () => {
  const { editor, listWorks } = await loadLab(new FakeStorage());
  expect(listWorks()).toEqual([]);
  editor.edit({ goal: 5 });
  expect(listWorks()).toMatchObject([{ name: "Карта", preview: { size: [20, 20] } }]);
});

test("an older tab's view erases nothing, and its edit becomes a copy", async () => {
  const browser = new FakeStorage();
  const older = await loadLab(browser);
  await older.editor.add(map("..."));
  const newer = await loadLab(browser);
  stroke(newer.editor, 1);
  await newer.editor.add(map("sss"));
  older.editor.look({ layer: "g" });
  older.editor.finishAll();
  expect(newer.texts().sort()).toEqual([".f.", "sss"]);
  stroke(older.editor, 2);
  stroke(older.editor, 0);
  expect(newer.texts().sort()).toEqual([".f.", "f.f", "sss"]);
  expect(older.editor.name).toBe("Карта (копия)");
});

test("an unreadable draft outlives a link, an undo with its redo, and a reload", async () => {
  const browser = new FakeStorage();
  const { editor, loadListed } = await loadLab(browser);
  await editor.add(graph("дом -> школа 1"));
  const [id, draft] = [editor.id, "дом -> школа 1\nшкола -> "];
  editor.edit({ draft }, "text");
  await editor.addLink(await link(graph("s -> t 2")));
  await editor.load(loadListed(id));
  editor.editSearch(0, { weight: 2 });
  editor.travel("undo");
  expect(editor.work.draft).toBe(draft);
  editor.travel("undo");
  editor.travel("redo");
  expect((await loadLab(browser)).readWork(id).draft).toBe(draft);
});

test("a stroke on a 320² map is stored before anything else can happen", async () => {
  const browser = new FakeStorage();
  const { editor } = await loadLab(browser);
  const text = Array(320).fill(".".repeat(320)).join("\n");
  await editor.add(map(text));
  stroke(editor, 320 * 320 - 1);
  const stored = Object.assign(new FakeStorage(), browser);
  expect((await loadLab(stored)).editor.work.text).toBe(`${text.slice(0, -1)}f`);
  expect(Object.values(stored).join("").length).toBeLessThan(5000);
});

test.runIf(process.env.FULL)("a 2048² table of 1/3 opens after a reload and from its own file", async () => {
  const browser = new FakeStorage();
  browser.room = 5_000_000;
  const { editor } = await loadLab(browser);
  await editor.add(map(Array(2048).fill(Array(2048).fill("1/3").join(" ")).join("\n")));
  stroke(editor, 1);
  expect(editor.work.text.length).toBeGreaterThan(32 * 2 ** 20);
  const reloaded = (await loadLab(browser)).editor;
  const costs = ({ map }) => [map.rows, map.cols, map.cost(1), map.cost(2048 * 2048 - 1)];
  expect(costs(reloaded)).toEqual([2048, 2048, 3, 0.333333]);
  const elsewhere = (await loadLab(new FakeStorage())).editor;
  await elsewhere.add(readWorkFile(writeWorkFile(reloaded.work)));
  expect(costs(elsewhere)).toEqual([2048, 2048, 3, 0.333333]);
});

test("a link with 8,000 landmarks is refused, and adds nothing", async () => {
  const { editor, texts } = await loadLab(new FakeStorage());
  const refused = editor.addLink(await link({ ...map("..."), landmarks: Array(8000).fill(1) }));
  await expect(refused).rejects.toEqual({ topic: "engine", cause: { kind: "tooManyLandmarks", limit: 8 } });
  expect(texts()).toEqual([]);
});

test("a deleted work can be had back until it is erased", async () => {
  const browser = new FakeStorage();
  const lab = await loadLab(browser);
  await lab.editor.add(map(".f"));
  const { id } = lab.editor;
  lab.setDeleted(id, true);
  const { texts, setDeleted, eraseDeletedWorks } = await loadLab(browser);
  expect(texts()).toEqual([]);
  setDeleted(id, false);
  expect(texts()).toEqual([".f"]);
  setDeleted(id, true);
  eraseDeletedWorks();
  expect(Object.keys(browser)).toEqual([]);
});

test("version 1 of the lab migrates whole, from both areas, and once", async () => {
  const [browser, tab] = [new FakeStorage(), new FakeStorage()];
  browser.setItem("honest-path:lab", fixture("lab-stored-v1.json"));
  const own = JSON.parse(fixture("lab-stored-v1.json"));
  own.data.graph.work.text = "s -> t 9\n";
  own.data.graph.draft = "s -> t 9\nt -> ";
  tab.setItem("honest-path:lab", JSON.stringify(own));
  const { editor, storeTrouble } = await loadLab(browser, tab);
  expect(editor.work).toMatchObject({ text: "s -> t 9\n", draft: "s -> t 9\nt -> " });
  expect(storeTrouble()).toEqual({ unsaved: false, damaged: false, newer: false });
  const again = await loadLab(browser, tab);
  expect(again.texts().sort()).toEqual([".f..\n.#r.\ns...", "s -> t 1\n", "s -> t 7\n", "s -> t 9\n"]);
  const { format, version, ...saved } = JSON.parse(fixture("lab-file-v1.json"));
  expect(again.readWork(again.listWorks("map")[0].id)).toMatchObject(saved);
  expect([browser.getItem("honest-path:lab"), tab.getItem("honest-path:lab")]).toEqual([null, null]);
});

test("with no room to migrate, version 1 stays where it is", async () => {
  const browser = new FakeStorage();
  browser.setItem("honest-path:lab", fixture("lab-stored-v1.json"));
  browser.room = fixture("lab-stored-v1.json").length + 600;
  const full = await loadLab(browser);
  expect([full.texts().length, full.storeTrouble().unsaved]).toEqual([3, true]);
  browser.room = 1e6;
  expect((await loadLab(browser)).texts()).toHaveLength(3);
});

test("a stored work of version 1 opens, and a damaged one beside it is reported", async () => {
  const browser = new FakeStorage();
  browser.setItem("honest-path:work/a", fixture("work-stored-v1.json"));
  browser.setItem("honest-path:work/b", '{"v": 1, "data": {"work": {"text": 5}}}');
  const { editor, texts, storeTrouble } = await loadLab(browser);
  expect([editor.name, editor.work.layer]).toEqual(["Дорога в школу", "g"]);
  expect(texts()).toEqual([".f..\n.#r.\ns...\n.f..\n.#r.\ns..."]);
  expect(storeTrouble().damaged).toBe(true);
});

test("what cannot be saved is told, and is in the backup, which replaces nothing", async () => {
  const browser = new FakeStorage();
  const lab = await loadLab(browser);
  await lab.editor.add(map("..."));
  browser.room = 0;
  stroke(lab.editor, 1);
  await lab.editor.add(map("sss"));
  expect(lab.storeTrouble().unsaved).toBe(true);
  const backup = lab.readBackup(await lab.writeBackup());
  browser.room = 1e6;
  const later = await loadLab(browser);
  await later.restoreBackup(backup, "");
  await later.restoreBackup(backup, "");
  expect(later.texts().sort()).toEqual(["...", ".f.", "sss"]);
});

test("random edits, links and reloads in two tabs lose no tab's last work", async () => {
  let seed = 11;
  const roll = (limit: number) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
  const browser = new FakeStorage();
  const tabs = [await loadLab(browser), await loadLab(browser)];
  // Each edit adds an edge of its own, so whatever has been typed must be found in some work.
  const typed: string[] = [];
  for (let turn = 0; turn < (process.env.FULL ? 120 : 50); turn++) {
    const [index, action] = [roll(2), roll(12)];
    const { editor, listWorks, loadListed } = tabs[index];
    const [line, works] = [`s -> t ${turn}\n`, listWorks("graph")];
    if (action === 0) tabs[index] = await loadLab(browser, tabs[index].tab);
    else if (action === 1 || !editor.graph) await editor.addLink(await link(graph(typed[typed.push(line) - 1])));
    else if (action < 5) await editor.load(loadListed(works[roll(works.length)].id));
    else if (action < 7) editor.look({ layer: "f" });
    else editor.edit({ text: editor.work.text + typed[typed.push(line) - 1] });
    editor.finishAll();
    const kept = tabs[1 - index].texts().join("");
    expect(typed.filter((line) => !kept.includes(line))).toEqual([]);
  }
});
