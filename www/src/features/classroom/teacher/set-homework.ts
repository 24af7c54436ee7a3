import type { Homework, HomeworkTask } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { isRecord } from "../../../base/json";
import { counted } from "../../../base/russian";
import { Stored } from "../../../base/store";
import { InputError } from "../../../engine/problems";
import { checkbox } from "../../../pictures/controls";
import { levelName } from "../../practice/variants";
import { PROGRAM_TASKS } from "../../programs/check/tasks";
import { checkHomework, homeworkAddress, writeHomeworkCode } from "../homework/link";
import { POINTS, titleOf } from "../homework/tasks";
import { numberField, picker, textField } from "./fields";
import { chosenOwnTasks } from "./own-task/list";
import "./sharing";
import { reviveChoice, strings, type TaskChoice, TaskForm } from "./task-form";

const LONGEST_TITLE = 120;
const MOST_POINTS = 100;

interface HomeworkForm extends TaskChoice {
  title: string;
  programs: string[];
  /** By a task's key; 1 where absent. */
  points: Record<string, number>;
  isPersonal: boolean;
  isTest: boolean;
}

const stored = new Stored<HomeworkForm>({
  name: "homework-form",
  owner: "teacher",
  version: 1,
  revive: (data) => {
    const { title, programs, points, isPersonal, isTest } = isRecord(data) ? data : {};
    const given = Object.entries(isRecord(points) ? points : {});
    return {
      ...reviveChoice(data, "1–3"),
      title: typeof title === "string" ? title : "",
      programs: strings(programs),
      points: Object.fromEntries(given.filter((entry): entry is [string, number] => Number.isInteger(entry[1]))),
      isPersonal: isPersonal === true,
      isTest: isTest === true,
    };
  },
  merge: (own) => own,
});

@customElement("hp-set-homework")
export class SetHomework extends TaskForm<HomeworkForm> {
  protected override readonly stored = stored;

  protected override fields(form: HomeworkForm): TemplateResult {
    return html`
      ${textField("Название", form.title, (title) => this.change({ title }), LONGEST_TITLE)}
      ${super.fields(form)}
      ${picker("Программы на Python", PROGRAM_TASKS, form.programs, (programs) => this.change({ programs }))}
      <fieldset class="modes"><legend>Как выдавать</legend>
        ${checkbox("У каждого свои варианты тех же уровней", form.isPersonal, (isPersonal) => this.change({ isPersonal }))}
        ${checkbox("Проверочная: одна попытка, без подсказок и вердиктов", form.isTest, (isTest) => this.change({ isTest }))}
      </fieldset>
      ${form.isPersonal && form.own.length + form.programs.length > 0 ? html`<p class="small">Свои задачи и программы остаются у всех одинаковыми.</p>` : nothing}
    `;
  }

  protected override result(form: HomeworkForm, variants: number[]): TemplateResult {
    const tasks = tasksOf(form, variants);
    if (tasks.length === 0) throw new InputError("Выберите хотя бы одну тему или задачу.");
    const items = tasks.map(({ key, task }) => ({ key, task, points: form.points[key] ?? 1 }));
    const { title, isTest, isPersonal } = form;
    const homework: Homework = {
      title: title.trim(),
      isTest,
      isPersonal,
      items: items.map(({ task, points }) => ({ task, points })),
    };
    const code = this.memo("code", [JSON.stringify(homework)], () => writeHomeworkCode(checkHomework(homework)));
    const row = ({ key, task, points }: (typeof items)[number]): TemplateResult => {
      const give = (given: number): void => {
        stored.update((form) => ({ ...form, points: { ...form.points, [key]: given } }));
      };
      return html`<li>${numberField(`${titleOf(task)}${detailOf(task, isPersonal)}`, { value: points, most: MOST_POINTS }, give)}</li>`;
    };
    const total = items.reduce((sum, { points }) => sum + points, 0);
    return html`
      <b>В задании ${counted(items.length, ["задача", "задачи", "задач"])} на ${counted(total, POINTS)}. Баллы за каждую:</b>
      <ol class="points">${repeat(items, ({ key }) => key, row)}</ol>
      <hp-sharing of="задания" .code=${code} .addressOf=${homeworkAddress} .actions=${preview}></hp-sharing>
    `;
  }
}

function preview(address: string): TemplateResult {
  return html`<a href=${address}>Посмотреть глазами ученика</a>`;
}

/** Each task with the key that its points are kept under. */
function tasksOf({ kinds, own, programs }: HomeworkForm, variants: number[]): { key: string; task: HomeworkTask }[] {
  const keyed = (key: string, task: HomeworkTask): { key: string; task: HomeworkTask } => ({ key, task });
  return [
    ...kinds.flatMap((kind) =>
      variants.map((variant) => keyed(`${kind}/${variant}`, { source: "practice", kind, variant })),
    ),
    ...chosenOwnTasks(own).map(({ id, task }) => keyed(`own/${id}`, { source: "own", own: task })),
    ...PROGRAM_TASKS.filter(({ id }) => programs.includes(id)).map(({ id }) =>
      keyed(`code/${id}`, { source: "program", program: id }),
    ),
  ];
}

function detailOf(task: HomeworkTask, isPersonal: boolean): string {
  if (task.source !== "practice") return task.source === "own" ? ", своя задача" : ", программа";
  return isPersonal ? `, ${levelName(task.variant)} уровень` : `, вариант ${task.variant}`;
}
