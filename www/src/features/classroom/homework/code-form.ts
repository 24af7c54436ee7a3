import { html, type TemplateResult } from "lit";
import { navigate } from "../../../base/router";
import { findOwnCode, ownAddress } from "../own-task/link";
import { findHomeworkCode, homeworkAddress } from "./link";

/** Opens homework or a teacher's task from its code, or from a link that points at a file on someone else's computer. */
export function codeForm(): TemplateResult {
  const open = (event: Event): void => {
    event.preventDefault();
    const pasted = String(new FormData(event.target as HTMLFormElement).get("code"));
    const own = findOwnCode(pasted);
    navigate(own ? ownAddress(own) : homeworkAddress(findHomeworkCode(pasted)));
  };
  return html`<form class="code-form" @submit=${open}>
    <label class="field">Код или ссылка домашнего задания <input type="text" name="code" autocomplete="off" required /></label>
    <button>Открыть</button>
  </form>`;
}
