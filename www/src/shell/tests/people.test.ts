import { paintTrap, seedOf, viewTrap } from "astar-wasm";
import * as v from "valibot";
import { beforeEach, expect, test, vi } from "vitest";
import { fixture, newBrowser } from "../../../tests/unit/support/store";

const database = vi.hoisted(() => ({ values: new Map(), isFull: false }));

vi.mock("idb-keyval", () => ({
  createStore: () => ({}),
  keys: async () => [...database.values.keys()],
  getMany: async (keys) => keys.map((key) => database.values.get(key)),
  delMany: async (keys) => keys.map((key) => database.values.delete(key)),
  async setMany(entries) {
    if (database.isFull) throw new Error("full");
    for (const [key, value] of entries) database.values.set(key, structuredClone(value));
  },
}));

beforeEach(() => {
  Object.assign(database, { values: new Map(), isFull: false });
});

const HOMEWORK = { name: "hw" };
const FIVE = ["1", "2", "3", "4", "5"];
const solve = (page, tasks: string[], scope?) => tasks.map((id) => new page.TaskLog(id, scope).answer("да", "solved"));
const solved = (page, scope?) => FIVE.filter((id) => page.progressOf(id, scope).solved).length;
const names = (page) => page.listPeople().map(({ name }) => name);
const texts = (page, id: string) => page.progressOf(id, HOMEWORK).answers.map(({ text }) => text);
const text = (name: string, more = {}) => ({ name, version: 1, schema: v.string(), empty: "", ...more });

test.each([
  ["a hand-over", HOMEWORK, "иванова  маша", (page) => page.startNewPerson()],
  ["a hand-over and another spelling", HOMEWORK, "Маша И.", (page) => page.startNewPerson()],
  ["a reset", undefined, "Иванова Маша", (page) => page.restartTasks(() => true)],
])("four tasks at home and one at school after %s make five, in both directions", async (_, scope, name, clear) => {
  const home = await newBrowser();
  home.renamePerson("Иванова Маша");
  solve(home, FIVE.slice(0, 4), scope);
  const fromHome = await home.writeBackup();
  const school = await newBrowser();
  for (const id of FIVE) new school.TaskLog(id, scope).answer("нет", "trial");
  clear(school);
  school.renamePerson(name);
  solve(school, ["5"], scope);
  const fromSchool = await school.writeBackup();
  await school.restore(fromHome);
  expect(solved(school, scope)).toBe(5);
  await home.use().restore(fromSchool);
  expect([solved(home, scope), names(home)]).toEqual([5, ["Иванова Маша"]]);
});

test("she is asked whose a file is only if the names do not settle it, and only once", async () => {
  const fileOf = async (name: string) => {
    const page = await newBrowser();
    page.renamePerson(name);
    return page.writeBackup();
  };
  const [same, other, nameless] = [await fileOf("алёна ёлкина"), await fileOf("Лёля"), await fileOf("")];
  const page = await newBrowser();
  const owners = () => [same, other, nameless].map((file) => page.ownerOf(page.readBackup(file)));
  expect(owners()).toEqual(["", "", ""]);
  page.renamePerson("Елкина Алена");
  expect(owners()).toEqual(["", undefined, ""]);
  page.startNewPerson("Петя");
  expect(owners()).toEqual(["", undefined, undefined]);
  await page.restoreBackup(page.readBackup(other), "");
  expect([owners()[1], page.openPerson().name]).toEqual(["", "Елкина Алена"]);
});

test("the next pupil inherits nothing, and the same name brings back the solution that was seen", async () => {
  const page = await newBrowser();
  page.renamePerson("Иванова Маша");
  solve(page, ["1"], { name: "another homework" });
  new page.TaskLog("2", HOMEWORK).openHelp("solution");
  page.program("own").replace("её программа");
  page.program("own").replace();
  page.startNewPerson();
  expect([page.touchedTasks(), await page.writeBackup()]).toEqual([[], expect.not.stringContaining("её программа")]);
  solve(page, ["2"], HOMEWORK);
  await page.joinPeople(page.openPerson().slot, page.namesake("МАША ИВАНОВА").slot);
  expect([page.progressOf("2", HOMEWORK).standing, names(page)]).toEqual(["seen", ["Иванова Маша"]]);
});

test("a person who is removed stays removed, whatever another tab holds, until her file is restored", async () => {
  const page = await newBrowser();
  page.renamePerson("Маша");
  solve(page, ["1"]);
  page.startNewPerson("Петя");
  solve(page, ["2", "3"]);
  page.startNewPerson("Маша");
  const file = await page.writeBackup();
  const other = await page.newTab();
  other.followPeople();
  page.local.room = 0;
  solve(other, ["4"]);
  page.local.room = 1e6;
  await page.use().removePerson("");
  other.use().followPeople();
  other.retryUnsaved();
  const later = await other.reload();
  expect([names(later), solved(later)]).toEqual([["Петя", ""], 0]);
  expect(Object.keys(page.local).filter((key) => !key.includes("@"))).toEqual(["honest-path:people"]);
  await later.restore(file);
  expect([names(later), solved(later)]).toEqual([["Маша", "Петя"], 1]);
});

test("namesakes from an LMS stay apart, and other tabs stay with their person", async () => {
  const page = await newBrowser();
  page.openOutsidePerson("17", "Иванова Маша");
  solve(page, ["1"]);
  page.openOutsidePerson("18", "Иванова Маша");
  expect(solved(page)).toBe(0);
  const other = await page.newTab();
  expect(other.openPerson().slot).toBe("");
  other.openOutsidePerson("17", "Иванова Мария");
  expect(solved(other)).toBe(1);
});

test.each(["in the browser", "in a file"])("each pupil behind an old hand-over %s becomes a person", async (where) => {
  const file = fixture("backup-hand-over-v1.json");
  const page = await newBrowser(where === "in a file" ? {} : JSON.parse(file).values);
  if (where === "in a file") await page.restore(file);
  expect(texts(page, "practice/scale/1")).toEqual(["6"]);
  expect(new page.TaskLog("practice/scale/17", HOMEWORK).draft).toBe("0,2");
  expect([page.program("code/own").text, page.rivalries()]).toEqual(["print(3)\n", []]);
  const people = page.listPeople().map(({ slot, name }) => {
    page.switchTo(slot);
    return [name, ...texts(page, "practice/scale/1"), page.progressOf("practice/scale/17").help, slot];
  });
  expect(people.sort()).toEqual([
    ["", "4", "solution", expect.anything()],
    ["", "5", "none", expect.anything()],
    ["Андреев Петя", "6", "none", ""],
  ]);
  await page.joinPeople(people[0][3], "");
  expect((await page.restore(file)).hasNew).toBe(false);
  expect([page.progressOf("practice/scale/1").solved, page.listPeople().length]).toEqual([true, 2]);
});

test("with no room to part the pupils, the old logs stay as they are", async () => {
  const { values } = JSON.parse(fixture("backup-hand-over-v1.json"));
  const page = await newBrowser(values);
  page.local.room = Object.values(values).join("").length;
  expect(texts(page, "practice/scale/1")).toEqual(["6"]);
  page.local.room = 1e6;
  const later = await page.reload();
  expect([texts(later, "practice/scale/1"), later.listPeople().length]).toEqual([["6"], 3]);
});

test("version 2 of the file opens whole", async () => {
  const page = await newBrowser();
  const networks = new page.LargeList({ name: "bytes", version: 1, schema: v.unknown(), empty: undefined });
  expect(await page.restore(fixture("backup-v2.json"))).toMatchObject({ isSaved: true, unread: new Set() });
  expect(page.progressOf("1.3")).toMatchObject({ standing: "hinted", solved: false });
  expect([page.openPerson().name, new page.TaskLog("1.3").draft]).toEqual(["Иванова Маша", "в 2"]);
  expect([page.program("code/own").text, await networks.get("a")]).toEqual(["print(2)", Uint8Array.of(0, 255)]);
});

test("a program from a file beats an empty one, stands beside another, and pushes out no earlier one", async () => {
  const school = await newBrowser();
  for (const count of [1, 2, 3, 4, 5, 6]) school.program("own").replace(`школа ${count}`);
  new school.TaskLog("code/astar").answer("проверена в школе", "trial");
  new school.TaskLog("t").keepDraft("черновик");
  const file = await school.writeBackup();
  const home = await newBrowser();
  for (const count of [1, 2, 3, 4, 5, 6]) home.program("own").replace(`дом ${count}`);
  new home.TaskLog("code/astar").keepDraft("начата дома");
  new home.TaskLog("t").keepDraft("");
  await home.restore(file);
  expect(new home.TaskLog("t").draft).toBe("черновик");
  const offered = () => home.rivalries().map(({ options }) => options.map(({ text }) => text).sort());
  expect(offered()).toEqual([
    ["дом 6", "школа 6"],
    ["начата дома", "проверена в школе"],
  ]);
  for (const { options } of home.rivalries()) options.find(({ text }) => text.includes("школ")).choose();
  await home.restore(file);
  expect([offered(), home.program("own").text]).toEqual([[], "школа 6"]);
  expect(new home.TaskLog("code/astar").draft).toBe("проверена в школе");
  const earlier = (id: string) => JSON.parse(home.local[`honest-path:programs/${id}`]).data.earlier;
  expect([earlier("own").length, earlier("code/astar@")]).toEqual([11, ["начата дома"]]);
});

test("two documents under one id are both kept, once, and named", async () => {
  const copies = { fingerprint: (value) => value.replace("+", ""), rename: (value) => `${value}+` };
  const devices = [];
  for (const value of ["старая", "новая"]) {
    const page = await newBrowser();
    const list = new page.StoredList(text("paper", { copies, title: (_, value) => value }));
    list.item("a").write(value);
    devices.push({ page, all: () => list.all().map(([, value]) => value) });
  }
  const [here, there] = devices;
  const file = await there.page.writeBackup();
  expect((await here.page.use().restore(file)).copied).toEqual(new Set(["новая"]));
  await here.page.restore(file);
  expect(here.all()).toEqual(["старая", "новая+"]);
  const back = await here.page.writeBackup();
  await there.page.use().restore(back);
  expect(there.all()).toEqual(["новая", "старая+"]);
});

test("the teacher's data is in no pupil's file, stays over a switch, and has a file of its own", async () => {
  const page = await newBrowser({ "damaged/marks": "оценки" });
  const marks = new page.Stored(text("marks", { owner: "teacher" }));
  const papers = new page.LargeList(text("papers", { owner: "teacher" }));
  marks.write("оценки");
  await papers.set("a", "отчёты");
  solve(page, ["1"]);
  expect(await page.writeBackup()).not.toMatch(/оценки|отчёты/);
  await page.removePerson("");
  const file = await page.writeBackup("teacher");
  expect([marks.read(), page.readBackup(file).person]).toEqual(["оценки", undefined]);
  await papers.remove("a");
  await page.restore(file);
  expect(await papers.all()).toEqual([["a", "отчёты"]]);
});

test("refused writes are made once there is room, and a restore says that they are not saved", async () => {
  const page = await newBrowser();
  const [small, large] = [new page.StoredList(text("small")), new page.LargeList(text("large"))];
  [page.local.room, database.isFull] = [0, true];
  for (let count = 0; count < 25; count++) small.item(`${count}`).write("отчёт");
  expect([await large.set("a", "сеть"), await large.get("a")]).toEqual([false, "сеть"]);
  expect((await page.restore(await page.writeBackup())).isSaved).toBe(false);
  [page.local.room, database.isFull] = [1e6, false];
  page.retryUnsaved();
  await vi.waitFor(() => expect(page.storeTrouble().unsaved).toBe(false));
  expect([Object.keys(page.local).filter((key) => key.includes("small")).length, database.values.size]).toEqual([
    25, 1,
  ]);
});

test("a damaged file, or a damaged part of one, is named and spoils nothing", async () => {
  const page = await newBrowser();
  const file = fixture("backup-v2.json");
  const refusals = [file.slice(0, 300), "[1]", file.replace('"version": 2', '"version": 3')].map(page.readBackup);
  expect(refusals).toEqual(["damaged", "notBackup", "newer"]);
  const values = { "log/1": "{", "draft/1": '{"v":1,"data":5}', "programs/a": 7, "@x/log/1": "", people: "{}" };
  const added = await page.restore(JSON.stringify({ format: "honest-path-backup", version: 1, values }));
  expect([added.unread, Object.keys(page.local)]).toEqual([new Set(["ответы", "черновики", "программы"]), []]);
});

test("a personal homework begun under two spellings keeps the solved variant of each task, and reports both", async () => {
  const page = await newBrowser();
  const { PupilHomework } = await import("../../features/classroom/homework/begun");
  const { logIdOf } = await import("../../features/classroom/homework/tasks");
  const items = [1, 2, 3, 4, 5].map((variant) => ({ task: { source: "practice", kind: "scale", variant }, points: 1 }));
  const work = new PupilHomework({ title: "", isTest: false, isPersonal: true, items }, "code");
  const sit = (name: string, from: number, to: number) => {
    page.startNewPerson(name);
    work.note({ seed: seedOf(name) });
    solve(page, work.tasks.slice(from, to).map(logIdOf), work.scope);
    return page.openPerson().slot;
  };
  const [home, school] = [sit("Иванова Маша", 0, 4), sit("Маша И.", 4, 5)];
  expect([work.summary, work.parts.length]).toEqual(["Решено 1 из 5", 1]);
  await page.joinPeople(school, home);
  expect([work.summary, work.parts.map(({ seed }) => seed)]).toEqual([
    "Решено 5 из 5",
    [seedOf("Иванова Маша"), seedOf("Маша И.")],
  ]);
});

test("two traps that were drawn apart both stay until she chooses", async () => {
  const [mine, theirs] = [30, 31].map((cell) => paintTrap("wave", "", [cell], "forest"));
  const stored = (draft: string) => JSON.stringify({ v: 1, data: { wave: { draft, best: "" } } });
  const page = await newBrowser({ challenges: stored(mine) });
  const { recordOf } = await import("../../features/practice/trap/records");
  await page.restore(
    JSON.stringify({ format: "honest-path-backup", version: 1, values: { challenges: stored(theirs) } }),
  );
  const [{ options }] = page.rivalries();
  options.find(({ text }) => text === viewTrap("wave", theirs).map).choose();
  expect([options.length, recordOf("wave").draft, page.rivalries()]).toEqual([2, theirs, []]);
});

test("edits of one figure that were made apart both stay, and take turns", async () => {
  const [[name, stored]] = Object.entries(JSON.parse(fixture("figures-v2.json")));
  const key = name.replace("honest-path:", "");
  const page = await newBrowser({ [key]: JSON.stringify({ v: 1, data: { basis: "||44|", value: [5] } }) });
  const { Kept } = await import("../../pictures/figure/kept");
  const host = {
    localName: "hp-pass",
    closest: (selector) => (selector === "[id]" ? { id: "pass" } : null),
    getAttribute: (name) => (name === "seed" ? "44" : null),
    addController() {},
    requestUpdate() {},
  };
  const kept = new Kept(host, "flipped", [], v.array(v.number()), true);
  kept.hostConnected();
  const file = JSON.stringify({ format: "honest-path-backup", version: 2, values: { [key]: JSON.stringify(stored) } });
  expect([(await page.restore(file)).differing.size, (await page.restore(file)).hasNew]).toEqual([0, false]);
  const next = () => [kept.showOther(), kept.value][1];
  expect([kept.value, next(), next(), next()]).toEqual([[5], [280], [281], [5]]);
  kept.reset();
  expect([kept.isChanged, next(), next(), next()]).toEqual([false, [280], [281], [280]]);
});

test("a class from another browser is the same class, and a list that differs is kept in the archive", async () => {
  const teach = async (lists: Record<string, string[]>) => {
    const page = await newBrowser();
    const classes = await import("../../features/classroom/teacher/classes/list");
    for (const [name, pupils] of Object.entries(lists)) classes.addClass(name, pupils);
    return { page, classes, file: await page.writeBackup("teacher") };
  };
  const school = await teach({ "9А": ["Ли Ян", "Ким Ия"], "9Б": ["Пак Ева"] });
  const { page, classes } = await teach({ "9А": ["Ли Ян"], "9Б": ["Пак Ева"] });
  expect((await page.restore(school.file)).copied).toEqual(new Set(["список класса 9А"]));
  expect((await page.restore(school.file)).hasNew).toBe(false);
  expect(classes.listClasses().map(({ name, pupils, isArchived }) => [name, pupils.length, isArchived])).toEqual([
    ["9А", 1, false],
    ["9Б", 1, false],
    ["9А (из файла)", 2, true],
  ]);
});

test("the teacher's trial writes nothing that outlasts it, and does not follow other tabs", async () => {
  const page = await newBrowser();
  solve(page, ["1"], HOMEWORK);
  const before = JSON.stringify(page.local);
  page.openTrial();
  page.renamePerson("Проба");
  solve(page, ["2", "3"], HOMEWORK);
  page.followPeople();
  expect([solved(page, HOMEWORK), JSON.stringify(page.local)]).toEqual([2, before]);
  page.closeTrial();
  expect([solved(page, HOMEWORK), names(page), Object.keys(sessionStorage)]).toEqual([1, [""], []]);
});
