import { levelOf } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { isRecord } from "../../../base/json";
import { counted } from "../../../base/russian";
import type { StoredValue } from "../../../base/store";
import { explain } from "../../../engine/problems";
import { KINDS } from "../../practice/kinds";
import { LAST_VARIANT, LEVELS } from "../../practice/variants";
import { titleOfOwn } from "../own-task/opened";
import { picker, textField } from "./fields";
import { listOwnTasks } from "./own-task/list";
import { StoreElement } from "./store-element";
import { readVariants } from "./variants";

/** Generated tasks by kind and variant, and her own by id. */
export interface TaskChoice {
  kinds: string[];
  /** As she has typed them. */
  variants: string;
  own: string[];
}

export function strings(data: unknown, absent: string[] = []): string[] {
  return Array.isArray(data) ? data.filter((item) => typeof item === "string") : absent;
}

export function reviveChoice(data: unknown, firstVariants: string): TaskChoice {
  const { kinds, variants, own } = isRecord(data) ? data : {};
  return {
    kinds: strings(kinds, ["heap", "next-pop", "scale"]).filter((id) => KINDS.some((kind) => kind.id === id)),
    variants: typeof variants === "string" ? variants : firstVariants,
    own: strings(own),
  };
}

/** A choice of tasks, and what is made of it. It is kept in the store, so it outlasts a reload and Back. */
export abstract class TaskForm<Form extends TaskChoice> extends StoreElement {
  protected abstract readonly stored: StoredValue<Form>;

  /** It may throw an `InputError`. */
  protected abstract result(form: Form, variants: number[]): unknown;

  protected fields(form: Form): unknown {
    const own = listOwnTasks().map(({ id, task }) => ({ id, title: titleOfOwn(task) }));
    const choose = (changes: Partial<TaskChoice>): void => this.change(changes as Partial<Form>);
    return html`
      ${picker("Темы", KINDS, form.kinds, (kinds) => choose({ kinds }))}
      ${form.kinds.length > 0 ? textField("Варианты: через запятую или диапазоном", form.variants, (variants) => choose({ variants })) : nothing}
      ${form.kinds.length > 0 ? levels(form.variants, (variants) => choose({ variants })) : nothing}
      ${own.length > 0 ? picker("Свои задачи", own, form.own, (own) => choose({ own })) : nothing}
    `;
  }

  protected change(changes: Partial<Form>): void {
    this.stored.update((form) => ({ ...form, ...changes }));
  }

  protected override render(): TemplateResult {
    const form = this.stored.read();
    return html`<div class="tool stack">${this.fields(form)}${this.outcome(form)}</div>`;
  }

  private outcome(form: Form): unknown {
    try {
      return this.result(form, form.kinds.length > 0 ? readVariants(form.variants) : []);
    } catch (thrown) {
      return html`<p class="bad" role="alert">${explain(thrown)}</p>`;
    }
  }
}

/** Tells how hard the variants are, and offers as many of one level. */
function levels(typed: string, onChange: (typed: string) => void): unknown {
  let variants: number[];
  try {
    variants = readVariants(typed);
  } catch {
    return nothing;
  }
  const { length } = variants;
  const mix = LEVELS.flatMap((name, level) => {
    const count = variants.filter((variant) => levelOf(variant) === level).length;
    return count ? [`${name} уровень — ${count}`] : [];
  });
  const even = (level: number): void => {
    const from = Math.min(...variants, LAST_VARIANT - 3 * length + 1);
    const run = Array.from({ length: 3 * length }, (_, offset) => from + offset);
    onChange(run.filter((variant) => levelOf(variant) === level).join(", "));
  };
  const button = (name: string, level: number): TemplateResult =>
    html` <button type="button" class="link" @click=${() => even(level)}>${name}</button>`;
  return html`<p class="small">${counted(length, ["вариант", "варианта", "вариантов"])}: ${mix.join(", ")}.<br />
    Взять столько же одного уровня:${["лёгких", "средних", "трудных"].map(button)}</p>`;
}
