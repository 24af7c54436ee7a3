import { html, type TemplateResult } from "lit";
import { navigate } from "../../common/router";
import { homeworkAddress } from "./assignment";

/** Opens homework from its code, or from a link that points at a file on someone else's computer. */
export function codeForm(): TemplateResult {
  const open = (event: Event): void => {
    event.preventDefault();
    const pasted = String(new FormData(event.target as HTMLFormElement).get("code")).replace(/\s/g, "");
    navigate(homeworkAddress(/tasks=.*?&v=\d/.exec(pasted)?.[0] ?? ""));
  };
  return html`<form class="code-form" @submit=${open}>
    <label class="field">Код или ссылка домашнего задания <input type="text" name="code" autocomplete="off" required /></label>
    <button>Открыть</button>
  </form>`;
}
