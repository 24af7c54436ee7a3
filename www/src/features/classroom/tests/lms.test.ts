import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { AnswerOutcome, LogEntry } from "astar-wasm";
import { afterEach, expect, test, vi } from "vitest";
import { Lms } from "../homework/lms/api";
import { readSuspended, writeSuspended } from "../homework/lms/suspended";

afterEach(() => vi.unstubAllGlobals());

const noise = (seed: string, length: number) =>
  createHash("shake256", { outputLength: length / 2 })
    .update(seed)
    .digest("hex");
const entry = (id: string, outcome: AnswerOutcome, length: number): LogEntry => ({
  id: noise(id, 12),
  at: 1,
  after: [],
  action: { kind: "answer", question: 0, text: noise(id, length), outcome },
});
const summary = (tasks: number) => ({
  homework: "85bdafa045631270",
  seed: 5,
  floor: 0,
  earned: Array.from({ length: tasks }, (_, index) => ({
    points: index * 1.37,
    isFinished: true,
    help: "hint" as const,
  })),
});

test("a short log travels whole", () => {
  const logs = [[entry("a", "mistake", 10), entry("b", "solved", 10)], []];
  expect(readSuspended(writeSuspended(summary(2), logs))).toEqual({ ...summary(2), logs });
});

test("misses go first, then the longest answers, and never the points", () => {
  const misses = Array.from({ length: 300 }, (_, index) => entry(`miss ${index}`, "mistake", 20));
  const [solved, program] = [entry("b", "solved", 10), entry("program", "solved", 20_000)];
  expect(readSuspended(writeSuspended(summary(2), [[...misses, solved], [program]]))?.logs).toEqual([[solved], []]);

  const text = writeSuspended(
    summary(40),
    Array.from({ length: 40 }, (_, index) => [entry(String(index), "solved", 400)]),
  );
  expect(text).toMatch(/^[\w:]{1,4095}$/);
  expect(readSuspended(text)).toMatchObject(summary(40));
  expect([text.slice(0, 255), "", "another package's"].map(readSuspended)).toEqual([undefined, undefined, undefined]);
});

test("after a failed commit all is sent again, even to an LMS that sends only changes, as Moodle does", () => {
  const [values, sent, server]: Record<string, string>[] = [{}, {}, {}];
  let isDown = false;
  const API = {
    LMSInitialize: () => "true",
    LMSSetValue: (name: string, value: string) => String(Reflect.set(values, name, value)),
    LMSCommit: () => {
      const changes = Object.entries(values).filter(([name, value]) => sent[name] !== value);
      Object.assign(sent, values);
      if (isDown) throw new Error("no network");
      Object.assign(server, Object.fromEntries(changes));
      return "true";
    },
  };
  const top = { API, parent: undefined };
  top.parent = top;
  vi.stubGlobal("window", { parent: top });
  const lms = Lms.connect();
  const done = { percent: 100, isComplete: true, suspended: "HP1:Z" };
  isDown = true;
  expect(lms.report(done)).toBe(false);
  isDown = false;
  expect(lms.report(done)).toBe(true);
  expect(server).toMatchObject({
    "cmi.core.score.raw": "100",
    "cmi.core.lesson_status": "completed",
    "cmi.suspend_data": "HP1:Z",
    "cmi.core.exit": "suspend",
  });
});

test("version 1 of the suspended data is read", () => {
  const text = readFileSync(new URL("../../../../tests/fixtures/suspend-data-v1.txt", import.meta.url), "utf8");
  expect(readSuspended(text)?.earned.map(({ points }) => points)).toEqual([1, 0, 0]);
});
