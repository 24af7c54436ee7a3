import type { Conventions, FailedTest, MapTest, ProgramCall, ProgramReport, ProgramVerdict } from "astar-wasm";
import type { ProgramTaskText } from "./tasks";
import { reportText } from "./wording/findings";

type Cell = [row: number, col: number];

/** Plain data, so it can be kept and shown later. */
export interface Result {
  verdict: ProgramVerdict;
  /** The clock ran out, or Python crashed. It says nothing of her program: no attempt and no mark. */
  isUnchecked: boolean;
  /** In Russian. */
  message: string;
  line?: number;
  /** The failing call, for the stepper. */
  replay?: CallToWatch;
  report: ProgramReport;
}

export interface CallToWatch {
  call: string;
  entries: string[];
  globals: string[];
  map?: { grid: number[][]; start?: Cell; goal?: Cell; transposed?: boolean; diagonal?: boolean };
  step?: number;
}

/** There is no task for a search of her own. */
export function resultOf(report: ProgramReport, task?: ProgramTaskText["id"]): Result {
  const { verdict, line } = report;
  const isUnchecked = report.finding.kind === "interrupted";
  return { verdict, isUnchecked, line, message: reportText(report, task), replay: replayOf(report), report };
}

export function failuresOf({ finding }: ProgramReport): FailedTest[] {
  return finding.kind === "failed" ? finding.failures : [];
}

function replayOf(report: ProgramReport): CallToWatch | undefined {
  const { finding } = report;
  if ("tiles" in finding)
    return { call: `estimate((${finding.tiles.join(", ")}))`, entries: ["estimate"], globals: [] };
  const [failure] = failuresOf(report);
  return failure && failingCall(failure, report.conventions);
}

/** Nothing for a call that would hang the stepper too. */
export function failingCall({ call, input, step, fault }: FailedTest, rules?: Conventions): CallToWatch | undefined {
  if (fault.kind === "interrupted") return undefined;
  if (input.kind === "map") return { ...mapCall(call, input, rules), step };
  const { text, entries, globals } = call;
  return { call: text, entries, globals, step, map: input.kind === "table" ? { grid: input.grid } : undefined };
}

export function mapCall({ text, entries, globals }: ProgramCall, test: MapTest, rules?: Conventions): CallToWatch {
  const { grid, start, goal } = test;
  const map = { grid, start, goal, transposed: rules?.isXy, diagonal: rules?.diagonals !== undefined };
  return { call: text, entries, globals, map };
}
