// Grades the replies of a report afresh, with no element.

import { engineGraderVersion, type ReviewedReply, type TaskRef } from "astar-wasm";
import { kindOf, logIdOf, openTask, type Shape, shapeOf } from "./catalogue";
import { Handles } from "./handles";
import type { Variant } from "./variant";
import type { Words } from "./words";

/** A class sends many reports on a few tasks, and making a task costs more than grading a reply. */
const MOST_KEPT_OPEN = 40;

export interface GradedReply extends ReviewedReply {
  /** The mistake's name. */
  belief?: string;
}

/** Plain data. Each reply can be shown with what refutes it, as the `review` of an `<hp-task>`. */
export interface Graded extends Shape {
  replies: GradedReply[];
  /** How many replies could not be read. */
  unread: number;
}

/** Rejects only for a program, if it could not be run to a verdict. */
export async function gradeReplies(
  task: TaskRef,
  replies: readonly string[],
  isTest: boolean,
  signal?: AbortSignal,
): Promise<Graded> {
  const kind = kindOf(task);
  if ("runner" in kind) {
    const graded: GradedReply[] = [];
    for (const text of replies.slice(0, 1)) {
      const { verdict, belief } = await kind.runner.check(text, signal);
      graded.push({ question: 0, text, verdict: verdict === "unreadable" ? "wrong" : verdict, belief });
    }
    return { ...shapeOf(task), replies: graded, unread: 0 };
  }
  const { handles, variant } = keptOpen(task);
  const review = handles.task(task).review([...replies], isTest);
  const named = (reply: ReviewedReply): GradedReply =>
    reply.verdict === "right" ? reply : { ...reply, belief: variant?.grade(reply.question, reply.text).belief };
  const shape = { questions: variant?.keys.length ?? 0, allowsTrials: variant?.allowsTrials ?? false };
  return { ...shape, replies: review.replies.map(named), unread: review.unread };
}

/** A grade may be kept for as long as this stays the same. */
export function graderVersion(task: TaskRef): string {
  const kind = kindOf(task);
  return String("runner" in kind ? kind.runner.version : engineGraderVersion());
}

/** The right answer in words; nothing for a program. */
export function keyOf(task: TaskRef, question: number): Words {
  return keptOpen(task).variant?.solution(question).at(-1)?.text ?? "";
}

const opened = new Map<string, { handles: Handles; variant: Variant | undefined }>();

function keptOpen(task: TaskRef): { handles: Handles; variant: Variant | undefined } {
  const id = logIdOf(task);
  const handles = new Handles();
  const kept = opened.get(id) ?? { handles, variant: openTask(task, handles) };
  opened.delete(id);
  opened.set(id, kept);
  for (const [oldest, { handles }] of [...opened].slice(0, -MOST_KEPT_OPEN)) {
    handles.free();
    opened.delete(oldest);
  }
  return kept;
}
