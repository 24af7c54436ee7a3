import type { Conventions, FailedTest, ProgramReport, ProgramVerdict } from "astar-wasm";
import type { ProgramTaskText } from "./tasks";
import { reportText } from "./wording/findings";

type Cell = [row: number, col: number];

/** Plain data, so it can be kept and shown later. */
export interface Result {
  verdict: ProgramVerdict;
  /** In Russian. */
  message: string;
  line?: number;
  /** The failing call, for the stepper. */
  replay?: FailingCall;
  report: ProgramReport;
}

export interface FailingCall {
  call: string;
  entries: string[];
  globals: string[];
  map?: { grid: number[][]; start?: Cell; goal?: Cell; transposed?: boolean; diagonal?: boolean };
  step?: number;
}

/** There is no task for a search of her own. */
export function resultOf(report: ProgramReport, task?: ProgramTaskText["id"]): Result {
  const { verdict, line } = report;
  return { verdict, line, message: reportText(report, task), replay: replayOf(report), report };
}

export function failuresOf({ finding }: ProgramReport): FailedTest[] {
  return finding.kind === "failed" ? finding.failures : [];
}

function replayOf(report: ProgramReport): FailingCall | undefined {
  const { finding } = report;
  if ("tiles" in finding) return { call: `estimate((${finding.tiles.join(", ")}))`, entries: ["estimate"], globals: [] };
  const [failure] = failuresOf(report);
  return failure && failingCall(failure, report.conventions);
}

/** Nothing for a call that would hang the stepper too. */
export function failingCall({ call, input, step, fault }: FailedTest, rules?: Conventions): FailingCall | undefined {
  if (fault.kind === "interrupted") return undefined;
  const replay = { call: call.text, entries: call.entries, globals: call.globals, step };
  if (input.kind === "table") return { ...replay, map: { grid: input.grid } };
  if (input.kind !== "map") return replay;
  const { grid, start, goal } = input;
  return { ...replay, map: { grid, start, goal, transposed: rules?.isXy, diagonal: rules?.diagonals !== undefined } };
}
