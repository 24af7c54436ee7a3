import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { HpElement } from "../base/element";
import { dismissDamaged, STORE_CHANGE, storeTrouble, troublesTeacher } from "../base/store/trouble";
import { rivalries } from "../base/store/versions";
import { saveBackup } from "./backup";
import { showRivals } from "./people/rivals";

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
    const save = [
      html`<button type="button" @click=${() => saveBackup()}>Скачать всё в файл</button>`,
      (unsaved || damaged) && troublesTeacher()
        ? html`<button type="button" @click=${() => saveBackup("teacher")}>Скачать данные учителя</button>`
        : nothing,
    ];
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
      html`<button type="button" @click=${() => location.reload()}>Обновить страницу</button>
        <a href="#/" @click=${close}>На главную</a>
        <button type="button" class="link" @click=${close}>Закрыть</button>`,
    );
  }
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
