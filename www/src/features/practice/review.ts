import type { Review, ReviewedReply } from "astar-wasm";
import { Handles } from "./handles";
import { openVariant } from "./kinds";
import type { Assignment } from "./variants";

export interface PracticeReview extends Review {
  /** Each can be shown on the task's figure, with what refutes it, as the `review` of an `<hp-practice-task>`. */
  replies: (ReviewedReply & { belief: string | undefined })[];
}

/** Grades a student's replies afresh, and names the wrong beliefs behind them. */
export function reviewPractice(assignment: Assignment, replies: readonly string[], isTest = false): PracticeReview {
  const handles = new Handles();
  try {
    const variant = openVariant(assignment, handles);
    const review = handles.practice(assignment.kind, assignment.variant).review([...replies], isTest);
    const explained = review.replies.map((reply) => ({
      ...reply,
      belief: variant.grade(reply.question, reply.text).belief,
    }));
    return { ...review, replies: explained };
  } finally {
    handles.free();
  }
}
