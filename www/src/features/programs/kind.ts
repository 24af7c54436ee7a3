// The programming tasks as kinds of task.

import { html } from "lit";
import { enterKind } from "../../task/catalogue";
import { checkProgram } from "./check";
import { failuresOf } from "./check/result";
import { PROGRAM_TASKS } from "./check/tasks";
import { CHECKER_VERSION } from "./check/version";
import { MISTAKES } from "./check/wording/mistakes";
import "./review";
import "./task";

const LESSONS: Record<string, number> = { bfs: 0, dijkstra: 0, astar: 0, reopen: 2, puzzle: 2 };

for (const { id, title, summary } of PROGRAM_TASKS) {
  enterKind({
    source: "program",
    id,
    title,
    blurb: summary,
    lesson: LESSONS[id] ?? 1,
    runner: {
      version: CHECKER_VERSION,
      view: ({ scope, review, isTrial }) =>
        review
          ? html`<hp-code-review .task=${id} .source=${review.text}></hp-code-review>`
          : html`<hp-code-task .task=${id} .scope=${scope} ?trial=${isTrial}></hp-code-task>`,
      check: async (source, signal) => {
        const result = await checkProgram({ task: id, source }, { signal });
        if (result.isUnchecked) throw new Error(result.message);
        const cause = failuresOf(result.report)[0]?.cause;
        return { verdict: result.verdict, belief: cause && MISTAKES[cause.kind] };
      },
    },
  });
}
