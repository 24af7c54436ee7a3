import { expect, test } from "vitest";
import { fixture, newBrowser } from "../../../tests/unit/support/store";

const texts = ({ answers }) => answers.map(({ text }) => text);

test("version 1 of progress opens whole, and goes on", async () => {
  const { TaskLog, progressOf, touchedTasks } = await newBrowser({ progress: fixture("progress-v1.json") });
  const seen = touchedTasks().map((id) => [id, progressOf(id).standing, ...texts(progressOf(id))]);
  expect(seen.sort()).toEqual([
    ["1.1", "hinted", "манхэттен/2"],
    ["1.2", "clean", "onlyConnectivity 0 3 0 2"],
    ["1.3", "seen", "на 150%"],
    ["practice/break-closed/1", "begun"],
    ["prediction-1", "begun", "0"],
  ]);
  const log = new TaskLog("practice/break-closed/1");
  expect(log.draft).toBe("0;2.5;0;0");
  log.restart();
  expect(log.draft).toBeUndefined();
});

test("version 1 of the log opens, and what lay behind its hand-over is the last pupil's", async () => {
  const { progressOf, listPeople, switchTo } = await newBrowser({ "log/practice/key/1": fixture("log-v1.json") });
  const seenFrom = (name: string, isTest = false) => texts(progressOf("practice/key/1", { name, isTest }));
  expect([seenFrom("b"), seenFrom("c", true)]).toEqual([[], ["7"]]);
  switchTo(listPeople()[1].slot);
  expect([seenFrom(""), seenFrom("a"), seenFrom("b")]).toEqual([[], ["151", "32119"], ["151", "32119"]]);
  expect(progressOf("practice/key/1")).toMatchObject({ help: "hint", mistakes: 1 });
});

test("two tabs add to one log", async () => {
  const browser = await newBrowser();
  const [first, second] = [new browser.TaskLog("t"), new (await browser.newTab()).TaskLog("t")];
  first.answer("a", "advanced");
  second.answer("b", "mistake");
  second.answer("b", "mistake");
  first.answer("c", "solved");
  expect(second.progress).toMatchObject({ standing: "mended", mistakes: 1 });
  expect(texts(second.progress)).toEqual(["a", "b", "c"]);
});

test("a full storage and a reload do not wipe out a solution that was seen", async () => {
  const browser = await newBrowser();
  browser.local.room = 0;
  new browser.TaskLog("t").openHelp("solution");
  new (await browser.reload()).TaskLog("t").answer("a", "solved");
  browser.local.room = 1e6;
  (await browser.reload()).progressOf("t");
  expect((await browser.newTab()).progressOf("t")).toMatchObject({ standing: "seen", solved: true });
});

test("solving anew keeps the mark and the solved homework, and a reset takes only the mark", async () => {
  const { TaskLog, progressOf, restartTasks } = await newBrowser();
  const homework = new TaskLog("t", { name: "homework" });
  homework.answer("4", "solved");
  new TaskLog("t").restart();
  new TaskLog("t").answer("5", "mistake");
  expect(progressOf("t")).toMatchObject({ standing: "clean", solved: false, answers: [{ text: "5" }] });
  restartTasks(() => true);
  expect(progressOf("t").standing).toBe("untouched");
  expect(homework.progress).toMatchObject({ standing: "clean", solved: true, answers: [{ text: "4" }] });
});

test("a task with only a draft is listed, and is the last one touched", async () => {
  const { TaskLog, draftedTasks, progressOf } = await newBrowser();
  new TaskLog("answered").keepDraft("1");
  new TaskLog("answered").answer("1", "mistake");
  new TaskLog("emptied").keepDraft("");
  new TaskLog("drafted").keepDraft("2");
  expect(draftedTasks()).toEqual(["drafted"]);
  expect(progressOf("drafted").touchedAt).toBeGreaterThanOrEqual(progressOf("answered").touchedAt);
});

test("the projector's answers are not the student's", async () => {
  const { TaskLog, clearWall, touchedTasks } = await newBrowser();
  TaskLog.onWall("t").answer("a", "solved");
  expect([touchedTasks(), TaskLog.onWall("t").progress.solved]).toEqual([[], true]);
  clearWall();
  expect(TaskLog.onWall("t").progress.answers).toEqual([]);
});
