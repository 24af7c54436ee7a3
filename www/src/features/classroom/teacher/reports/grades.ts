// Grades that have been worked out, kept by the task, the replies and the grader's version. They hold no name or reply.

import { digestOf, type TaskAttempt } from "astar-wasm";
import * as v from "valibot";
import { LargeList } from "../../../../base/store/large";
import { type Graded, gradeReplies, graderVersion } from "../../../../task/grading";

const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31));
const GradeSchema = v.object({
  questions: Count,
  allowsTrials: v.boolean(),
  unread: Count,
  /** `at` is the reply's place among those sent. */
  replies: v.array(
    v.object({
      at: Count,
      question: Count,
      verdict: v.picklist(["right", "partly", "wrong"]),
      belief: v.optional(v.string()),
    }),
  ),
});

type Grade = v.InferOutput<typeof GradeSchema>;

/** A record for each homework, in pieces, so that it opens with a few reads and goes when the homework is erased. */
const pieces = new LargeList({
  name: "grades",
  version: 1,
  owner: "device",
  schema: v.record(v.string(), GradeSchema),
  empty: {},
});

/** A key's first hexadecimal digit chooses its piece. */
const DIGITS = [..."0123456789abcdef"];

export function forgetGrades(homework: string): Promise<unknown> {
  return pieces.remove(...DIGITS.map((digit) => `${homework}-${digit}`));
}

export class Grades {
  private readonly byDigit = new Map<string, Record<string, Grade>>();
  private readonly changed = new Set<string>();

  constructor(
    private readonly homework: string,
    private readonly isTest: boolean,
  ) {}

  async load(): Promise<void> {
    const load = async (digit: string): Promise<void> => {
      this.byDigit.set(digit, { ...(await pieces.get(`${this.homework}-${digit}`)) });
    };
    await Promise.all(DIGITS.map(load));
  }

  async save(): Promise<void> {
    const changed = [...this.changed].map(
      (digit) => [`${this.homework}-${digit}`, { ...this.byDigit.get(digit) }] as const,
    );
    this.changed.clear();
    if (changed.length > 0) await pieces.setMany(changed);
  }

  known(attempt: TaskAttempt): Graded | undefined {
    const key = this.keyOf(attempt);
    const grade = this.byDigit.get(key.charAt(0))?.[key];
    return grade && gradedOf(grade, attempt);
  }

  /** Rejects if a program cannot be run now. */
  async grade(attempt: TaskAttempt, signal: AbortSignal): Promise<Graded> {
    const known = this.known(attempt);
    if (known) return known;
    const graded = await gradeReplies(attempt.task, attempt.replies, this.isTest, signal);
    const replies = graded.replies.map(({ text, question, verdict, belief }) => {
      return { at: Math.max(0, attempt.replies.indexOf(text)), question, verdict, belief };
    });
    const key = this.keyOf(attempt);
    const piece = this.byDigit.get(key.charAt(0));
    if (piece) piece[key] = { ...graded, replies };
    this.changed.add(key.charAt(0));
    return graded;
  }

  private keyOf({ task, replies }: TaskAttempt): string {
    return digestOf(JSON.stringify([graderVersion(task), task, replies]));
  }
}

function gradedOf(grade: Grade, { replies: texts }: TaskAttempt): Graded {
  return { ...grade, replies: grade.replies.map(({ at, ...reply }) => ({ ...reply, text: texts[at] ?? "" })) };
}
