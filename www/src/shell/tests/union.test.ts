// Random histories of one pupil on three devices, on which another pupil works too.

import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { newBrowser } from "../../../tests/unit/support/store";

const TASKS = ["a", "code/b"];
const SCOPES = [{ name: "" }, { name: "homework" }];
const DEVICES = 3;

const MOVE = fc.record({
  device: fc.nat(DEVICES - 1),
  task: fc.constantFrom(...TASKS),
  scope: fc.constantFrom(...SCOPES),
  kind: fc.constantFrom(
    ...(["miss", "right", "right", "help", "draft", "draft", "program", "restart", "reset"] as const),
    ...(["save", "save", "restore", "restore", "restore", "handOver"] as const),
  ),
  file: fc.nat(),
});

test("joining is a union: in any order, any number of times, and it drops nothing", async () => {
  const pages = [];
  for (let count = 0; count <= DEVICES; count++) pages.push(await newBrowser());
  let now = 1.8e12;
  vi.spyOn(Date, "now").mockImplementation(() => now);

  const empty = (page) => {
    for (const key of Object.keys(page.local)) page.local.removeItem(key);
    page.use().switchTo("");
    return page;
  };
  /** What is stored of her work, and the marks that follow. The order of earlier programs is a way of looking. */
  const joined = async (files: string[]) => {
    const page = empty(pages[DEVICES]);
    for (const file of files) await page.restore(file);
    const { values } = JSON.parse(await page.writeBackup());
    const work = Object.keys(values).filter((key) => key !== "student");
    const stored = Object.fromEntries(work.map((key) => [key, JSON.parse(values[key]).data]));
    stored["programs/own"]?.earlier.sort();
    return { stored, marks: TASKS.map((task) => SCOPES.map((scope) => page.progressOf(task, scope))) };
  };

  const property = fc.asyncProperty(fc.array(MOVE, { minLength: 10, maxLength: 50, size: "max" }), async (moves) => {
    for (const page of pages.slice(0, DEVICES)) empty(page).renamePerson("Иванова Маша");
    const files: string[] = [];
    const entries = new Set<string>();
    /** Each typed text, until she replaces it on a device that shows it. */
    const typed = new Set<string>();
    for (const [turn, { device, task, scope, kind, file }] of moves.entries()) {
      now += 1000;
      const page = pages[device].use();
      const [log, text] = [new page.TaskLog(task, scope), `«${turn}»`];
      if (["miss", "right", "draft", "restart", "reset"].includes(kind)) typed.delete(shownDraft(page, task, scope));
      if (kind === "miss") log.answer(text, "mistake");
      if (kind === "right") log.answer(text, log.progress.question === 0 ? "advanced" : "solved");
      if (kind === "help") log.openHelp("solution");
      if (kind === "draft") log.keepDraft(text);
      if (kind === "program") page.program("own").replace(text);
      if (kind === "draft" || kind === "program") typed.add(text);
      if (kind === "restart" || kind === "reset") log[kind]();
      if (kind === "save") files.push(await page.writeBackup());
      if (kind === "restore" && files.length > 0) await page.restore(files[file % files.length]);
      if (kind === "handOver") {
        page.startNewPerson("Андреев Петя");
        new page.TaskLog(task, scope).answer("чужой", "solved");
        page.restartTasks(() => true);
        page.startNewPerson("маша иванова");
      }
      for (const entry of log.entries) entries.add(JSON.stringify(entry));
    }
    const last: string[] = [];
    for (const page of pages.slice(0, DEVICES)) last.push(await page.use().writeBackup());

    const union = await joined(last);
    expect(await joined([...last.toReversed(), ...files, ...last])).toEqual(union);
    expect(await joined([...files.toReversed(), last[1], last[2], last[0]])).toEqual(union);
    const kept = TASKS.flatMap((task) => union.stored[`log/${task}`] ?? []);
    expect(new Set(kept.map((entry) => JSON.stringify(entry)))).toEqual(entries);
    expect([...typed].filter((text) => !JSON.stringify(union.stored).includes(text))).toEqual([]);
    expect(JSON.stringify(union.stored)).not.toContain("чужой");
  });
  await fc.assert(property, { seed: 20, numRuns: Number(process.env.RUNS ?? 80) });
});

function shownDraft(page, task: string, { name }: { name: string }): string {
  const stored = page.local.getItem(`honest-path:draft/${task}${name && `@${name}`}`);
  return stored && JSON.parse(stored).data.versions[0].value.text;
}
