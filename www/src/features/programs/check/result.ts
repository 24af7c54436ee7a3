import type { FailedTest, ProgramCall, ProgramInput, ProgramReport, ProgramVerdict, Understanding } from "astar-wasm";
import type { Replay } from "../watch/replay";
import type { ProgramTaskText } from "./tasks";
import { reportText } from "./wording/findings";

/** Plain data, so it can be kept and shown later. */
export interface Result {
  verdict: ProgramVerdict;
  /** The clock ran out, or Python crashed. It says nothing of her program: no attempt and no mark. */
  isUnchecked: boolean;
  /** In Russian. */
  message: string;
  line?: number;
  /** The failing call, for the stepper. */
  replay?: Replay;
  report: ProgramReport;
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

function replayOf(report: ProgramReport): Replay | undefined {
  const { finding } = report;
  if ("tiles" in finding) return { call: `estimate((${finding.tiles.join(", ")}))`, entries: ["estimate"] };
  const [failure] = failuresOf(report);
  return failure && { ...replayOn(failure.call, failure.input, report.understanding), step: failure.step };
}

export function replayOn({ text, entries, demo }: ProgramCall, input: ProgramInput, own?: Understanding): Replay {
  const replay = { call: text, entries, demo };
  switch (input.kind) {
    case "map": {
      const { grid, start, goal } = input;
      return {
        ...replay,
        map: { grid, start, goal, transposed: own?.cells.isXy, diagonal: own?.moves.kind === "eight" },
      };
    }
    case "graph":
      return { ...replay, graph: input };
    case "table":
      return { ...replay, map: { grid: input.grid } };
    case "heap":
      return replay;
  }
}
