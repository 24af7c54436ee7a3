import { levelOf } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { HpElement } from "../../common/element";
import { counted } from "../../common/russian";
import { explain, InputError } from "../../engine/problems";
import { LAST_VARIANT, LEVELS } from "../../task/practice/variants";
import { kindPicker, readVariants, textField } from "./fields";

/** A choice of kinds and variants, and what is made of them. */
export abstract class TaskForm extends HpElement {
  @state() protected kinds = ["heap", "next-pop", "scale"];
  @state() protected numbers = "1–3";

  /** It may throw an `InputError`. */
  protected abstract result(kinds: string[], variants: number[]): unknown;

  protected override render(): TemplateResult {
    return html`<div class="tool stack">
      ${kindPicker(this.kinds, (kinds) => (this.kinds = kinds))}
      ${textField("Варианты: через запятую или диапазоном", this.numbers, (text) => (this.numbers = text))}
      ${this.outcome()}
    </div>`;
  }

  private outcome(): TemplateResult {
    try {
      if (this.kinds.length === 0) throw new InputError("Выберите хотя бы одну тему.");
      const variants = readVariants(this.numbers);
      return html`${this.levels(variants)}${this.result(this.kinds, variants)}`;
    } catch (thrown) {
      return html`<p class="bad" role="alert">${explain(thrown)}</p>`;
    }
  }

  /** Tells how hard the variants are, and offers as many of one level. */
  private levels(variants: number[]): TemplateResult {
    const { length } = variants;
    const mix = LEVELS.flatMap((name, level) => {
      const count = variants.filter((variant) => levelOf(variant) === level).length;
      return count ? [`${name} уровень — ${count}`] : [];
    });
    const even = (level: number): void => {
      const from = Math.min(...variants, LAST_VARIANT - 3 * length + 1);
      const run = Array.from({ length: 3 * length }, (_, offset) => from + offset);
      this.numbers = run.filter((variant) => levelOf(variant) === level).join(", ");
    };
    const button = (name: string, level: number): TemplateResult =>
      html` <button type="button" class="link" @click=${() => even(level)}>${name}</button>`;
    return html`<p class="small">${counted(length, ["вариант", "варианта", "вариантов"])}: ${mix.join(", ")}.<br />
      Взять столько же одного уровня:${["лёгких", "средних", "трудных"].map(button)}</p>`;
  }
}
