import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { quoted } from "../../../base/russian";
import { STORE_CHANGE } from "../../../base/store";
import { sizeOf, workCard } from "../../../pictures/work-picker";
import { type ListedWork, listDeletedWorks, listWorks, renameWork, setDeleted } from "../../../works/list";
import { eraseWithNetworks } from "../roads/networks";
import { loadLast, loadListed } from "../state/loading";
import { button, LabPart } from "./part";

const WHEN = new Intl.DateTimeFormat("ru", { day: "numeric", month: "short", hour: "numeric", minute: "numeric" });

/** «Мои работы»: open, rename, delete and bring back. */
@customElement("hp-lab-works")
export class WorkList extends LabPart {
  /** The work that is being renamed, with the name that it had. */
  @state() private renaming: { id: string; name: string } | undefined;
  /** Works deleted while this list is open keep their places, so a second tap hits no other work. */
  @state() private justDeleted: readonly string[] = [];
  @state() private isErasing = false;

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener(STORE_CHANGE, () => this.requestUpdate(), { signal: this.whileConnected });
  }

  protected override render(): TemplateResult {
    const deleted = listDeletedWorks();
    const inPlace = deleted.filter(({ id }) => this.justDeleted.includes(id));
    const works = [...listWorks(), ...inPlace].sort((a, b) => b.changed - a.changed);
    const item = (work: ListedWork): TemplateResult =>
      html`<li>${inPlace.includes(work) ? this.deletedCard(work) : this.card(work)}</li>`;
    return html`
      <p class="muted small">${works.length === 0 ? "Пока пусто. " : ""}Всё, что ты рисуешь или открываешь, сохраняется здесь, в
        этом браузере.</p>
      <ul class="work-cards">${repeat(works, ({ id }) => id, item)}</ul>
      ${deleted.length > 0 ? this.deletedList(deleted) : nothing}
    `;
  }

  private card(work: ListedWork): TemplateResult {
    const { editor } = this;
    const isOpen = work.id === editor.id;
    const open = (): void => {
      this.closest("dialog")?.close();
      if (!isOpen || editor.isOutdated) editor.attempt(() => editor.load(loadListed(work.id)));
    };
    const remove = (): void => {
      this.justDeleted = [...this.justDeleted, work.id];
      if (isOpen) editor.finishAll();
      setDeleted(work.id, true);
      if (isOpen) editor.attempt(() => editor.load(loadLast(work.kind)));
      this.focusLater(`[data-restores="${work.id}"]`);
    };
    const rename = (): void => {
      this.renaming = work;
      this.focusLater("input");
    };
    const actions = html`<div class="lab-card-actions">
      <button type="button" class="link" data-renames=${work.id} aria-label="Переименовать ${quoted(work.name)}"
        @click=${rename}>Переименовать</button>
      <button type="button" class="link" aria-label="Удалить ${quoted(work.name)}" @click=${remove}>Удалить</button>
    </div>`;
    return html`${workCard(work, open, `${sizeOf(work)} · ${WHEN.format(work.changed)}`, isOpen)}
      ${this.renaming?.id === work.id ? this.nameField(this.renaming) : actions}`;
  }

  /** An emptied field brings the old name back, and not its last letter. */
  private nameField({ id, name }: Pick<ListedWork, "id" | "name">): TemplateResult {
    const stop = (event: Event): void => {
      event.preventDefault();
      this.renaming = undefined;
      this.focusLater(`[data-renames="${id}"]`);
    };
    return html`<div class="lab-card-actions">
      <input type="text" aria-label="Название" value=${name} placeholder=${name} maxlength="80" autocomplete="off" enterkeyhint="done"
        @keydown=${(event: KeyboardEvent) => event.key === "Enter" && stop(event)}
        @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
        @input=${(event: Event) => renameWork(id, (event.target as HTMLInputElement).value.trim() || name)} />
      <button type="button" class="icon" aria-label="Готово" @click=${stop}>✓</button>
    </div>`;
  }

  private deletedCard(work: ListedWork): TemplateResult {
    return html`<div class="lab-deleted-card"><span>Работа ${quoted(work.name)} удалена.</span>${this.restoreButton(work)}</div>`;
  }

  private restoreButton({ id, name }: ListedWork): TemplateResult {
    const restore = (): void => {
      setDeleted(id, false);
      this.focusLater(`[data-renames="${id}"]`);
    };
    return html`<button type="button" class="link" data-restores=${id} aria-label="Вернуть ${quoted(name)}"
      @click=${restore}>Вернуть</button>`;
  }

  private deletedList(deleted: readonly ListedWork[]): TemplateResult {
    const erase = (): void => {
      void eraseWithNetworks();
      this.isErasing = false;
    };
    const question = html`${button("Оставить", () => (this.isErasing = false))}
      <span role="status">Вернуть их будет нельзя.</span>${button("Да, стереть", erase)}`;
    return html`<details>
      <summary>Удалённые: ${deleted.length}</summary>
      <ul>${deleted.map((work) => html`<li>${work.name}, ${sizeOf(work)} ${this.restoreButton(work)}</li>`)}</ul>
      <div class="lab-row">${this.isErasing ? question : button("Стереть навсегда…", () => (this.isErasing = true))}</div>
    </details>`;
  }

  private async focusLater(selector: string): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }
}
