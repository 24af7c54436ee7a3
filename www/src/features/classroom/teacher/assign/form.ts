// What the teacher has chosen to set. Each lesson's form is kept apart, so it outlasts a reload and Back.

import { type Homework, homeworkLimits, levelOf, type TaskRef } from "astar-wasm";
import * as v from "valibot";
import { Stored, StoredList } from "../../../../base/store";
import { lessonAt } from "../../../../lesson/catalogue";
import { type Kind, kinds, taskOf } from "../../../../task/catalogue";
import { LEVELS, variantsAt } from "../../../practice/variants";
import { titleOfOwn } from "../../own-task/opened";
import { listOwnTasks, readOwnRecord } from "../own-task/list";
import { readVariants } from "../variants";

/** A level's number, or all three in turn. */
export const RISING = "rising";
export type Level = number | typeof RISING;

const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const ChoiceSchema = v.object({
  source: v.picklist(["lesson", "practice", "program", "own"]),
  /** A kind's, or that of her own task in this browser. */
  id: v.string(),
  /** For each task that it gives. */
  points: Whole,
  /** Of a generated kind. They are drawn once, so that the link does not change while she looks at it. */
  variants: v.array(Whole),
  level: v.union([Whole, v.literal(RISING)]),
});
const FormSchema = v.object({
  title: v.string(),
  isPersonal: v.boolean(),
  isTest: v.boolean(),
  choices: v.array(ChoiceSchema),
});

export type Choice = v.InferOutput<typeof ChoiceSchema>;
export type Form = v.InferOutput<typeof FormSchema>;

const SETTING = { version: 1, owner: "teacher", isMinor: true, merge: <T>(own: T) => own } as const;

export const forms = new StoredList<Form | undefined>({
  ...SETTING,
  name: "assign-form",
  schema: FormSchema,
  empty: undefined,
});

const Strings = v.fallback(v.array(v.string()), []);
const OldForm = v.object({
  title: v.fallback(v.string(), ""),
  kinds: Strings,
  variants: v.fallback(v.string(), ""),
  own: Strings,
  programs: Strings,
  points: v.fallback(v.record(v.string(), Whole), {}),
  isPersonal: v.fallback(v.boolean(), false),
  isTest: v.fallback(v.boolean(), false),
});
type OldForm = v.InferOutput<typeof OldForm>;

/** The two forms of the last release, with which their addresses still begin. */
const oldHomework = new Stored<OldForm | undefined>({
  ...SETTING,
  name: "homework-form",
  schema: OldForm,
  empty: undefined,
});
const oldSheets = new Stored<OldForm | undefined>({
  ...SETTING,
  name: "worksheet-form",
  schema: OldForm,
  empty: undefined,
});

/** The first two of those that its plan sets for home. */
const PRACTICUM = ["heap", "labels"];

/** `key` is `lesson-<n>`, `lesson-code`, `own-<id>`, `worksheets` or `homework`. */
export function readForm(key: string): Form {
  return forms.item(key).read() ?? firstForm(key);
}

export function changeForm(key: string, change: (form: Form) => Partial<Form>): void {
  forms.item(key).update((form = firstForm(key)) => ({ ...form, ...change(form) }));
}

function firstForm(key: string): Form {
  const form = (title: string, choices: Choice[]): Form => ({ title, isPersonal: false, isTest: false, choices });
  if (key === "lesson-code")
    return form(
      "Практикум. Программы на Python",
      PRACTICUM.map((id) => choiceOf({ source: "program", id })),
    );
  const lesson = lessonAt(key);
  if (lesson) {
    const own = kinds("lesson").filter((kind) => `lesson-${kind.lesson}` === key);
    return form(`${lesson.name}. Теперь сам`, own.map(choiceOf));
  }
  const id = key.replace(/^own-/, "");
  const task = id === key ? undefined : readOwnRecord(id)?.task;
  if (task) return form(titleOfOwn(task), [choiceOf({ source: "own", id })]);
  const old = key === "worksheets" ? oldSheets.read() : key === "homework" ? oldHomework.read() : undefined;
  return old ? fromOld(old, key === "worksheets") : form("", []);
}

export function choiceOf({ source, id }: Pick<Choice, "source" | "id">): Choice {
  return { source, id, points: 1, level: 0, variants: source === "practice" ? drawVariants(0, 1) : [] };
}

/** Those of `kept` that still fit stay. */
export function drawVariants(level: Level, count: number, kept: readonly number[] = []): number[] {
  const levels = Array.from({ length: count }, (_, at) =>
    level === RISING ? Math.floor((at * LEVELS.length) / Math.max(count, LEVELS.length)) : level,
  );
  return LEVELS.flatMap((_, own) => {
    const wanted = levels.filter((other) => other === own).length;
    const fitting = kept.filter((variant) => levelOf(variant) === own);
    return [...new Set([...fitting, ...variantsAt(own, wanted)])].slice(0, wanted);
  });
}

function fromOld({ title, isPersonal, isTest, points, ...old }: OldForm, isOneEach: boolean): Form {
  let variants = [1];
  try {
    variants = readVariants(old.variants).slice(0, isOneEach ? 1 : undefined);
  } catch {
    // She had not finished typing them.
  }
  const [level = 0, other] = new Set(variants.map((variant) => levelOf(variant)));
  const plain = (source: Choice["source"], id: string, key: string): Choice => ({
    source,
    id,
    level: 0,
    variants: [],
    points: points[key] ?? 1,
  });
  const choices = [
    ...old.kinds.map(
      (id): Choice => ({
        ...plain("practice", id, `${id}/${variants[0]}`),
        variants,
        level: other === undefined ? level : RISING,
      }),
    ),
    ...old.own.map((id) => plain("own", id, `own/${id}`)),
    ...old.programs.map((id) => plain("program", id, `code/${id}`)),
  ];
  return { title, isPersonal, isTest, choices };
}

export function isSame(a: Pick<Choice, "source" | "id">, b: Pick<Choice, "source" | "id">): boolean {
  return a.source === b.source && a.id === b.id;
}

/** None if its own task has been deleted since. */
export function tasksOf(choice: Choice): TaskRef[] {
  if (choice.source === "own")
    return listOwnTasks().flatMap(({ id, task }) => (id === choice.id ? [{ source: "own", own: task }] : []));
  const kind: Kind | undefined = kinds().find((other) => isSame(other, choice));
  if (!kind) return [];
  return choice.source === "practice" ? choice.variants.map((variant) => taskOf(kind, variant)) : [taskOf(kind)];
}

export function homeworkOf({ title, isTest, isPersonal, choices }: Form): Homework {
  const items = choices.flatMap((choice) =>
    tasksOf(choice).map((task) => ({ task, points: Math.min(choice.points, homeworkLimits().points) })),
  );
  const hasVariants = items.some(({ task }) => task.source === "practice");
  return { title: title.trim(), isTest, isPersonal: isPersonal && hasVariants, items };
}
