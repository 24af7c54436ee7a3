import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { HpElement } from "../../base/element";
import { STORE_CHANGE } from "../../base/store";
import {
  isPinned,
  LONGEST_NAME,
  listPeople,
  openPerson,
  type Person,
  removePerson,
  slotsWithWork,
  startNewPerson,
  switchTo,
} from "../../base/store/people";
import { saveBackup } from "../backup";
import { type OpenWindow, showWindow } from "../window";
import { join } from "./join";
import "./name";
import { nameOf } from "./words";

const TITLE = "Кто занимается";

const ICON = html`<svg viewBox="0 0 16 16" aria-hidden="true">
  <circle cx="8" cy="4.5" r="3.2" /><path d="M1.5 15.5a6.5 6.5 0 0 1 13 0z" />
</svg>`;

/** Shows whose work is open, and leads to everyone else's. Someone who is alone and has no name sees only its icon. */
@customElement("hp-person")
export class Switcher extends HpElement {
  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener(STORE_CHANGE, () => this.requestUpdate(), { signal: this.whileConnected });
  }

  protected override render(): unknown {
    if (isPinned()) return nothing;
    const name = openPerson().name.trim() || (listPeople().length > 1 ? "Без имени" : "");
    return html`<button type="button" class=${name ? "named" : ""} aria-haspopup="dialog" aria-label=${name ? `${TITLE}: ${name}` : TITLE} title=${TITLE}
      @click=${showPeople}>${ICON}${name ? html`<span>${name}</span>` : nothing}</button>`;
  }
}

function showPeople(): void {
  /** The step that waits for her confirmation. */
  let question: ((window: OpenWindow, back: () => void) => TemplateResult) | undefined;
  // Folded away once it is filled in, or the next pupil would type her name over this one.
  const hasName = openPerson().name.trim() !== "";
  const nameField = html`<hp-person-name></hp-person-name>`;
  void showWindow(TITLE, (window) => {
    const ask = (next: typeof question): void => {
      question = next;
      window.redraw();
    };
    if (question) return question(window, () => ask(undefined));
    const [open, people] = [openPerson(), listPeople()];
    const others = people.filter(({ slot }) => slot !== open.slot);
    const isEmpty = !open.name.trim() && !slotsWithWork().has(open.slot);
    const joinButton = (other: Person): TemplateResult =>
      html`<li><button type="button" class="link" @click=${() => ask(joining(open, other))}>${nameOf(other)}</button></li>`;
    return html`
      <p class="small muted">У каждого свои ответы, программы и карты. При переключении ничего не стирается.</p>
      ${others.length > 0 || hasName ? html`<ul class="people">${people.map((person) => row(person, open, window))}</ul>` : nothing}
      ${hasName ? nothing : nameField}
      ${isEmpty && !hasName ? nothing : newPersonForm(window)}
      ${hasName ? html`<details><summary>Исправить моё имя</summary>${nameField}</details>` : nothing}
      ${
        others.length > 0 && !isEmpty
          ? html`<details><summary>Объединить две мои работы</summary><ul>${others.map(joinButton)}</ul></details>`
          : nothing
      }
      ${isEmpty ? nothing : html`<p><button type="button" class="link" @click=${() => ask(removing(open))}>Убрать мою работу с этого устройства…</button></p>`}
    `;
  });
}

function row(person: Person, open: Person, { close }: OpenWindow): TemplateResult {
  const isOpen = person.slot === open.slot;
  const choose = (): void => {
    close();
    switchTo(person.slot);
  };
  return html`<li><button type="button" aria-current=${isOpen ? "true" : nothing} @click=${choose}>
    <span>${nameOf(person)}</span>${isOpen ? html`<span class="small">сейчас</span>` : nothing}</button></li>`;
}

function newPersonForm({ close }: OpenWindow): TemplateResult {
  const begin = (event: Event): void => {
    event.preventDefault();
    close();
    startNewPerson(String(new FormData(event.target as HTMLFormElement).get("name")).trim());
  };
  return html`<form class="new-person" @submit=${begin}>
    <label class="field">Другой ученик
      <input type="text" name="name" placeholder="Фамилия и имя" autocomplete="off" maxlength=${LONGEST_NAME} /></label>
    <button>Добавить</button>
  </form>`;
}

function joining(open: Person, other: Person) {
  return ({ close }: OpenWindow, back: () => void): TemplateResult => {
    const confirm = (): void => {
      close();
      void join(other.slot, open.slot);
    };
    return html`<p><b>${nameOf(other)}</b> — это тоже ты? Две работы станут одной, вместе с ошибками и открытыми
        подсказками. Разделить их потом не получится.</p>
      <div class="window-buttons"><button type="button" @click=${back}>Отмена</button>
        <button type="button" class="primary" @click=${confirm}>Объединить</button></div>`;
  };
}

function removing(person: Person) {
  return ({ close }: OpenWindow, back: () => void): TemplateResult => {
    const confirm = (): void => {
      close();
      void removePerson(person.slot);
    };
    return html`<p><b>${nameOf(person)}</b>: отсюда будут стёрты твоё имя, ответы, программы и карты. Вернуть их можно
        будет только из файла, поэтому сначала скачай его. Работа других останется.</p>
      <p><button type="button" class="primary" @click=${() => saveBackup()}>Скачать файл с работой</button></p>
      <div class="window-buttons"><button type="button" @click=${back}>Отмена</button>
        <button type="button" class="bad" @click=${confirm}>Стереть мою работу</button></div>`;
  };
}
