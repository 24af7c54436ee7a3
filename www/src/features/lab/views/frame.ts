// What the stages of all kinds of work share: a canvas with a picture for each search, and the tools beside it.

import { html, noChange, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { Motion } from "../../../base/motion";
import { MOST_SEARCHES, type SearchSettings } from "../../../works/work";
import { type Folds, folds } from "../state/folds";
import { WorkTimeline } from "../state/timeline";
import { iconButton, LabPart } from "./part";

export abstract class Frame extends LabPart {
  @state() protected unfolded = folds.read();

  /** Here and not on the page, so that a step draws only the stage again. */
  readonly timeline = new WorkTimeline(this);

  private readonly motion = new Motion(this);

  /** Whether a frame has no time for both the pictures and the text. */
  protected abstract get isLarge(): boolean;

  protected abstract whole(): TemplateResult;

  /** Gives the pictures their scenes, and touches nothing else. */
  protected abstract followWithPictures(): void;

  /** During a drag on a large world the text stays as it was, dimmed, and catches up when the pointer rests. */
  protected override render(): unknown {
    const lags = this.motion.isOn && this.isLarge;
    this.toggleAttribute("data-lagging", lags);
    if (!lags) return this.whole();
    this.followWithPictures();
    return noChange;
  }

  /** `rival` is what «Сравнить» adds. */
  protected actions(rival: SearchSettings, first: unknown = this.foldButton("drawing", "Рисовать")): TemplateResult {
    const { searches } = this.editor.work;
    const compare = (): unknown => this.editor.attempt(() => this.editor.edit({ searches: [...searches, rival] }));
    return html`<div class="lab-row lab-actions">
      ${first}
      <button type="button" aria-label="Сравнить с другим поиском" ?disabled=${searches.length >= MOST_SEARCHES}
        @click=${compare}>Сравнить</button>
      ${this.foldButton("settings", "Настройки")}
    </div>`;
  }

  protected foldButton(fold: keyof Folds, name: string): TemplateResult {
    const toggle = (): void => {
      this.unfolded = { ...this.unfolded, [fold]: !this.unfolded[fold] };
      folds.write(this.unfolded);
    };
    return html`<button type="button" aria-expanded=${this.unfolded[fold]} @click=${toggle}>${name}</button>`;
  }

  /** One search's place among the tools: its `method`, and under that its other settings and what there is to say of it. */
  protected card(index: number, method: unknown, rest: unknown): TemplateResult {
    const { searches } = this.editor.work;
    const isOneOfMany = searches.length > 1;
    const remove = (): void => this.editor.edit({ searches: searches.filter((_, at) => at !== index) });
    return html`<section class="lab-search" aria-label="Поиск ${index + 1}">
      <div class="lab-method">
        ${isOneOfMany ? html`<b>${index + 1}.</b>` : nothing}${method}
        ${isOneOfMany ? iconButton(`Убрать поиск ${index + 1}`, "×", remove) : nothing}
      </div>
      ${rest}
    </section>`;
  }
}
