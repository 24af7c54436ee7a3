import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { HpElement } from "../base/element";
import { isLargeUnread } from "../base/store/large";
import { listPeople, openPerson } from "../base/store/people";
import { dismissDamaged, STORE_CHANGE, storeTrouble, troubledPlaces } from "../base/store/trouble";
import { rivalries } from "../base/store/versions";
import { saveBackup } from "./backup";
import { showRivals } from "./people/rivals";
import { nameOf } from "./people/words";

/** What every page must say at once: work is not being saved, what was saved is damaged or has two versions, or the page has failed. */
@customElement("hp-notices")
export class Notices extends HpElement {
  @state() private failure: string | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.whileConnected;
    const fail = (cause: unknown): void => {
      this.failure = cause instanceof Error ? cause.message : JSON.stringify(cause);
    };
    window.addEventListener(STORE_CHANGE, () => this.requestUpdate(), { signal });
    // Events without an error are the browser's own remarks, such as ResizeObserver's.
    window.addEventListener("error", ({ error }) => error && fail(error), { signal });
    window.addEventListener("unhandledrejection", ({ reason }) => fail(reason), { signal });
  }

  protected override render(): unknown {
    const { unsaved, damaged, newer } = storeTrouble();
    const save = unsaved || damaged || newer ? saveButtons() : nothing;
    const dismiss = html`<button type="button" @click=${() => dismissDamaged()}>Понятно</button>`;
    return [
      unsaved && !newer
        ? notice(
            "Браузер не сохраняет работу: в нём кончилось место или запись запрещена. Если закрыть или обновить страницу, новое пропадёт. Когда место освободится, всё сохранится само.",
            save,
          )
        : nothing,
      newer
        ? notice(
            "Часть работы сохранена более новой версией «Честного пути». Здесь она не видна, а изменения в ней не сохраняются.",
            save,
          )
        : nothing,
      damaged
        ? notice("Часть сохранённой работы повреждена и не открылась. Её остатки можно скачать.", [save, dismiss])
        : nothing,
      isLargeUnread()
        ? notice("Браузер не смог прочитать часть сохранённого: она не видна и в файл не попадёт.", RELOAD)
        : nothing,
      rivalsNotice(),
      this.failure === undefined ? nothing : this.failureNotice(),
    ];
  }

  private failureNotice(): TemplateResult {
    const close = (): void => {
      this.failure = undefined;
    };
    return notice(
      html`На странице произошла ошибка. Обычно помогает обновление; сохранённая работа от него не пропадёт.
        <small lang="en">${this.failure?.slice(0, 200)}</small>`,
      html`${RELOAD}
        <a href="#/" @click=${close}>На главную</a>
        <button type="button" class="link" @click=${close}>Закрыть</button>`,
    );
  }
}

const RELOAD = html`<button type="button" @click=${() => location.reload()}>Обновить страницу</button>`;

/** The open person's file, and that of anyone else whose work is in trouble. */
function saveButtons(): unknown {
  const button = (name: string, save: () => unknown): TemplateResult =>
    html`<button type="button" @click=${save}>${name}</button>`;
  const places = troubledPlaces();
  const others = listPeople().filter(({ slot }) => slot !== openPerson().slot && places.some((at) => at.slot === slot));
  return [
    button("Скачать всё в файл", () => saveBackup()),
    others.map((person) => button(`Скачать: ${nameOf(person)}`, () => saveBackup("person", person))),
    places.some(({ owner }) => owner === "teacher")
      ? button("Скачать данные учителя", () => saveBackup("teacher"))
      : nothing,
  ];
}

function notice(text: unknown, actions: unknown): TemplateResult {
  return html`<div class="site-notice" role="alert"><p>${text}</p>${actions}</div>`;
}

function rivalsNotice(): unknown {
  const [first, ...rest] = rivalries();
  if (!first) return nothing;
  return html`<div class="site-notice calm" role="status">
    <p>${first.title}: есть две версии, обе сохранены.${rest.length > 0 ? ` Таких работ ещё ${rest.length}.` : ""}</p>
    <button type="button" @click=${showRivals}>Выбрать</button>
  </div>`;
}
