import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

/** As the browser's: its keys are its own properties. */
function storage() {
  const items = {};
  const methods = {
    isFull: false,
    getItem: (key: string) => items[key] ?? null,
    removeItem: (key: string) => delete items[key],
    setItem(key: string, text: string) {
      if (methods.isFull) throw new Error("QuotaExceededError");
      items[key] = text;
    },
  };
  return { items: Object.setPrototypeOf(items, methods), methods };
}

let local: ReturnType<typeof storage>;

function newBrowser(): void {
  local = storage();
  vi.stubGlobal("localStorage", local.items);
  vi.stubGlobal("sessionStorage", storage().items);
}

/** The modules as a fresh page has them, with the same engine. */
async function load() {
  const engine = await import("astar-wasm");
  vi.resetModules();
  vi.doMock("astar-wasm", () => engine);
  return { ...(await import("../progress")), ...(await import("../../base/store/backup")) };
}

beforeEach(() => {
  vi.stubGlobal("window", new EventTarget());
  newBrowser();
});
afterEach(() => vi.unstubAllGlobals());

const fixture = (name: string): string =>
  readFileSync(new URL(`../../../tests/fixtures/${name}`, import.meta.url), "utf8");
const texts = ({ answers }) => answers.map(({ text }) => text);

test("version 1 of progress opens whole, and goes on", async () => {
  localStorage.setItem("honest-path:progress", fixture("progress-v1.json"));
  const { TaskLog, progressOf, touchedTasks } = await load();
  expect(touchedTasks().map((id) => [id, progressOf(id).standing, ...texts(progressOf(id))])).toEqual([
    ["prediction-1", "begun", "0"],
    ["1.1", "hinted", "манхэттен/2"],
    ["1.2", "clean", "onlyConnectivity 0 3 0 2"],
    ["1.3", "seen", "на 150%"],
    ["practice/break-closed/1", "begun"],
  ]);
  const log = new TaskLog("practice/break-closed/1");
  expect(log.draft).toBe("0;2.5;0;0");
  log.restart();
  expect(log.draft).toBeUndefined();
});

test("version 1 of the log opens", async () => {
  localStorage.setItem("honest-path:log/practice/key/1", fixture("log-v1.json"));
  const { progressOf } = await load();
  const seenFrom = (name: string, isTest = false) => texts(progressOf("practice/key/1", { name, isTest }));
  expect([seenFrom(""), seenFrom("a"), seenFrom("b"), seenFrom("c", true)]).toEqual([[], ["151", "32119"], [], ["7"]]);
  expect(progressOf("practice/key/1")).toMatchObject({ help: "hint", mistakes: 1 });
});

test("two tabs add to one log", async () => {
  const [first, second] = [new (await load()).TaskLog("t"), new (await load()).TaskLog("t")];
  first.answer("a", "advanced");
  second.answer("b", "mistake");
  second.answer("b", "mistake");
  first.answer("c", "solved");
  expect(second.progress).toMatchObject({ standing: "mended", mistakes: 1 });
  expect(texts(second.progress)).toEqual(["a", "b", "c"]);
});

test("a backup joins the log, however often it is opened", async () => {
  const home = await load();
  new home.TaskLog("t").openHelp("solution");
  const backup = home.writeBackup();
  await new Promise((resolve) => setTimeout(resolve, 5));
  newBrowser();
  const school = await load();
  new school.TaskLog("t").answer("a", "solved");
  school.restoreBackup(backup);
  school.restoreBackup(school.writeBackup());
  expect(school.progressOf("t")).toMatchObject({ standing: "seen", solved: true, answers: [{ text: "a" }] });
});

test("a full storage and a reload do not wipe out a solution that was seen", async () => {
  local.methods.isFull = true;
  new (await load()).TaskLog("t").openHelp("solution");
  new (await load()).TaskLog("t").answer("a", "solved");
  local.methods.isFull = false;
  (await load()).progressOf("t");
  vi.stubGlobal("sessionStorage", storage().items);
  expect((await load()).progressOf("t")).toMatchObject({ standing: "seen", solved: true });
});

test("the projector's answers are not the student's", async () => {
  const { TaskLog, clearWall, touchedTasks } = await load();
  TaskLog.onWall("t").answer("a", "solved");
  expect([touchedTasks(), TaskLog.onWall("t").progress.solved]).toEqual([[], true]);
  clearWall();
  expect(TaskLog.onWall("t").progress.answers).toEqual([]);
});
