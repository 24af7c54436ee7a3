import { html, nothing, type TemplateResult } from "lit";
import { checkbox } from "../../../../pictures/controls";
import { kinds, taskOf, titleOf } from "../../../../task/catalogue";
import { titleOfOwn } from "../../own-task/opened";
import { listOwnTasks } from "../own-task/list";
import { type Choice, changeForm, choiceOf, type Form, isSame } from "./form";

type Option = Pick<Choice, "source" | "id"> & { title: string };

const SOURCES = [
  ["lesson", "«Теперь сам» из уроков"],
  ["practice", "Практика: уровень и число задач на выбор"],
  ["program", "Программы на Python"],
] as const;

/** Every task that can be set, to tick. */
export function taskPicker(key: string, form: Form): TemplateResult {
  const box = (option: Option): TemplateResult => {
    const toggle = (isOn: boolean): void => {
      const added = isOn ? [choiceOf(option)] : [];
      changeForm(key, ({ choices }) => ({ choices: [...choices.filter((old) => !isSame(old, option)), ...added] }));
    };
    const isChosen = form.choices.some((choice) => isSame(choice, option));
    return checkbox(option.title, isChosen, toggle);
  };
  const group = (legend: string, options: readonly Option[]): unknown =>
    options.length > 0
      ? html`<fieldset class="picker"><legend>${legend}</legend>${options.map(box)}</fieldset>`
      : nothing;
  const ours = SOURCES.map(([source, legend]) =>
    group(
      legend,
      kinds(source).map((kind) => ({ source, id: kind.id, title: titleOf(taskOf(kind)) })),
    ),
  );
  const own = listOwnTasks().map(({ id, task }): Option => ({ source: "own", id, title: titleOfOwn(task) }));
  return html`<div class="stack" @change=${{ handleEvent: holdStill, capture: true }}>${ours}${group("Свои задачи", own)}
    <p><a href="#/teacher/own-task">Составить свою задачу</a></p></div>`;
}

/** A ticked task adds a row above the boxes, which would move the next box from under her finger. */
function holdStill({ target }: Event): void {
  const topOf = (): number => (target as Element).getBoundingClientRect().top;
  const top = topOf();
  requestAnimationFrame(() => window.scrollBy(0, topOf() - top));
}
