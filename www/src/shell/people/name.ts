import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { HpElement } from "../../base/element";
import { STORE_CHANGE } from "../../base/store";
import {
  isPinned,
  isTrial,
  LONGEST_NAME,
  namesake,
  openPerson,
  renamePerson,
  slotsWithWork,
} from "../../base/store/people";
import { join } from "./join";

const TAKEN = "Под этим именем здесь уже есть работа.";

/** The open person's name. One that someone else here has is not taken: it is either she, or needs telling apart. */
@customElement("hp-person-name")
export class PersonName extends HpElement {
  /** While it is another's. */
  @state() private typed: string | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener(STORE_CHANGE, () => this.requestUpdate(), { signal: this.whileConnected });
  }

  protected override willUpdate(): void {
    if (openPerson().name) this.typed = undefined;
  }

  protected override render(): TemplateResult {
    const rename = (event: Event): void => {
      const name = (event.target as HTMLInputElement).value;
      this.typed = namesake(name) ? name : undefined;
      renamePerson(this.typed === undefined ? name : "");
    };
    return html`<label class="field">Фамилия и имя
        <input type="text" autocomplete="name" required pattern=".*\\S.*" maxlength=${LONGEST_NAME} ?readonly=${isPinned() && !isTrial()}
          .value=${live(this.typed ?? openPerson().name)} @input=${rename} /></label>
      <div role="status">${this.offer()}</div>`;
  }

  protected override updated(): void {
    this.querySelector("input")?.setCustomValidity(this.typed === undefined ? "" : TAKEN);
  }

  private offer(): unknown {
    const other = namesake(this.typed ?? "");
    if (!other) return nothing;
    const { slot } = openPerson();
    const isMe = (): void => {
      this.closest("dialog")?.close();
      void join(slot, other.slot);
    };
    return html`<p class="small">${TAKEN} Если вы тёзки, допиши отчество или класс.</p>
      <button type="button" @click=${isMe}>
        ${slotsWithWork().has(slot) ? "Это я: объединить работы" : "Это я: открыть мою работу"}</button>`;
  }
}
