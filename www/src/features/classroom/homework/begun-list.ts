import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { HpElement } from "../../../base/element";
import { STORE_CHANGE } from "../../../base/store";
import { begunHomework, PupilHomework } from "./begun";
import { homeworkAddress, readHomework } from "./link";

const MOST_SHOWN = 5;

/** Leads back to the homework that was opened here. It is empty if there is none. */
@customElement("hp-begun-homework")
export class BegunList extends HpElement {
  @state() private begun: PupilHomework[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener(STORE_CHANGE, () => this.load(), { signal: this.whileConnected });
    void this.load();
  }

  private async load(): Promise<void> {
    const latest = begunHomework
      .ids()
      .flatMap((id) => begunHomework.item(id).read() ?? [])
      .filter(({ isHidden }) => !isHidden)
      .sort((a, b) => b.openedAt - a.openedAt)
      .slice(0, MOST_SHOWN);
    const opened = await Promise.allSettled(
      latest.map(async ({ code }) => new PupilHomework(await readHomework(code), code)),
    );
    this.begun = opened.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  }

  protected override render(): unknown {
    if (this.begun.length === 0) return nothing;
    const row = (work: PupilHomework): TemplateResult => html`<li>
      <a href=${homeworkAddress(work.code)}>${work.title}</a> <span class="muted">${work.summary}</span>
      <button type="button" class="link" aria-label="Скрыть: ${work.title}"
        @click=${() => work.note({ isHidden: true })}>Скрыть</button>
    </li>`;
    return html`<nav class="begun-homework" aria-label="Задания от учителя">
      <b>Задания от учителя</b>
      <ul>${this.begun.map(row)}</ul>
    </nav>`;
  }
}
