import { levelOf } from "astar-wasm";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { navigate, redirect } from "../../base/router";
import { quoted } from "../../base/russian";
import { StoredList } from "../../base/store";
import { taskShow } from "../../lesson/task-show";
import { segmented } from "../../pictures/controls";
import { type Kind, taskOf } from "../../task/catalogue";
import { badge } from "../../task/marks";
import { TaskLog } from "../../task/progress";
import { ProgressPage } from "../../task/progress-page";
import { ENDLESS_KINDS, GAME_TITLE } from "./challenges/words";
import { KINDS, kindAt } from "./kinds";
import { masteryOf } from "./mastery";
import { addressOf, freshVariant, LEVELS, progressId, readVariant, VARIANT_RULE } from "./variants";

/** By kind: the variant that an embedded task without one shows. */
const embeddedVariants = new StoredList({
  name: "embedded-variant",
  version: 1,
  revive: (data) => readVariant(String(data)),
  merge: (own) => own,
});

/** One task at `#/practice/<kind>?variant=<n>`. */
@customElement("hp-practice")
export class Practice extends ProgressPage {
  protected override render(): unknown {
    const { path, query } = this.route;
    const [, name = ""] = path;
    const kind = kindAt(name.toLowerCase());
    if (!kind) return unknownKind(new URLSearchParams(`name=${name}`).get("name") ?? "");
    const typed = query.get("variant");
    if (typed === null) return nothing;
    const variant = readVariant(typed);
    if (variant && query.has("present")) {
      const show = this.memo("show", [kind, variant], () =>
        taskShow(taskOf(kind, variant), this.address(kind, variant)),
      );
      return html`<hp-presenter .show=${show} .route=${this.route}></hp-presenter>`;
    }
    return html`<div class="prose">${variant ? this.exercise(kind, variant) : this.badVariant(kind, typed)}</div>`;
  }

  protected override updated(changes: PropertyValues): void {
    if (!changes.has("route")) return;
    const kind = kindAt(this.route.path[1]?.toLowerCase());
    if (kind && !this.route.query.has("variant")) redirect(this.address(kind, this.variantFor(kind)));
    // A frame that merely loads must leave the host's focus and scroll alone.
    if (!changes.get("route") || (this.isEmbedded && !document.hasFocus())) return;
    window.scrollTo(0, 0);
    this.querySelector("h1")?.focus({ preventScroll: true });
  }

  /** A frame is given its address afresh at each reload of its host, so the variant drawn for it is kept. */
  private variantFor({ id }: Kind): number {
    const { begun, nextLevel } = masteryOf(id);
    const kept = this.isEmbedded ? embeddedVariants.item(id).read() : undefined;
    const variant = kept ?? begun ?? freshVariant(id, nextLevel ?? 2);
    this.noteVariant(id, variant);
    return variant;
  }

  private noteVariant(kind: string, variant: number): void {
    if (this.isEmbedded) embeddedVariants.item(kind).write(variant);
  }

  private get isEmbedded(): boolean {
    return this.route.query.has("embed");
  }

  private address(kind: Kind, variant: number | string): string {
    return addressOf({ kind: kind.id, variant }) + (this.isEmbedded ? "&embed" : "");
  }

  private exercise(kind: Kind, variant: number): TemplateResult {
    const id = progressId({ kind: kind.id, variant });
    const log = new TaskLog(id);
    const { progress } = log;
    const { standing } = progress;
    const level = levelOf(variant);
    const draw = (level: number): void => {
      const fresh = freshVariant(kind.id, level, variant);
      this.noteVariant(kind.id, fresh);
      navigate(this.address(kind, fresh));
    };
    const restart = (): void => {
      log.restart();
      this.querySelector<HTMLElement>("hp-task > .task")?.focus();
    };
    return html`
      ${this.isEmbedded ? nothing : crumb(kind)}
      <h1 tabindex="-1">${kind.title}</h1>
      <div class="variant-bar">
        ${segmented("Уровень новой задачи", [...LEVELS.entries()], level, draw)}
      </div>
      ${keyed(id, html`<hp-task data-task=${kind.id} .variant=${variant}></hp-task>`)}
      <div class="controls">
        <button type="button" class=${progress.solved ? "primary" : ""} @click=${() => draw(level)}>Ещё задача</button>
        ${standing === "clean" && level < 2 ? html`<button type="button" @click=${() => draw(level + 1)}>Задача потруднее</button>` : nothing}
        ${progress.solved ? html`${badge(standing)}<button type="button" class="link" @click=${restart}>Стереть и решить заново</button>` : nothing}
      </div>
      ${progress.solved && standing !== "clean" ? html`<p class="small muted">Значок ставится за первое решение варианта. Чтобы получить значок получше, возьми новую задачу.</p>` : nothing}
      <div class="variant-bar small">
        ${this.variantField(kind, String(variant))}
        ${this.isEmbedded ? nothing : html`<a href="${this.address(kind, variant)}&present">Показать на проекторе</a>`}
      </div>
    `;
  }

  private variantField(kind: Kind, value: string): unknown {
    const open = (event: Event): void => {
      event.preventDefault();
      const typed = String(new FormData(event.target as HTMLFormElement).get("variant"));
      navigate(this.address(kind, readVariant(typed) ?? encodeURIComponent(typed)));
    };
    return keyed(
      value,
      html`<form class="variant" @submit=${open}>
        <label>Вариант <input type="text" name="variant" inputmode="numeric" autocomplete="off" value=${value} /></label>
        <button aria-label="Открыть вариант">→</button>
      </form>`,
    );
  }

  private badVariant(kind: Kind, typed: string): TemplateResult {
    return html`
      <h1 tabindex="-1">${kind.title}</h1>
      <p role="alert">${typed.trim() ? `Варианта ${quoted(typed)} нет.` : "Вариант не указан."} ${VARIANT_RULE}</p>
      <div class="variant-bar">
        ${this.variantField(kind, typed)}<a href="#/practice/${kind.id}${this.isEmbedded ? "?embed" : ""}">Взять любой вариант</a>
      </div>
    `;
  }
}

function crumb({ id }: Kind): TemplateResult {
  const [address, name] = ENDLESS_KINDS.includes(id) ? ["#/challenges", GAME_TITLE] : ["#/practice", "Все задачи"];
  return html`<p class="crumb"><a href=${address}>← ${name}</a></p>`;
}

function unknownKind(name: string): TemplateResult {
  return html`<div class="prose">
    <h1 tabindex="-1">Такой темы нет</h1>
    <p role="alert">Темы ${quoted(name)} в практике нет: возможно, в ссылке опечатка. Вот какие есть.</p>
    <ul>${KINDS.map(({ id, title }) => html`<li><a href="#/practice/${id}">${title}</a></li>`)}</ul>
  </div>`;
}
