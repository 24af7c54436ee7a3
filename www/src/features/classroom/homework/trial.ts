// The teacher tries her homework as a pupil. The address is the pupils' own, so she may still copy it from the browser.

import { html, nothing, type TemplateResult } from "lit";
import * as v from "valibot";
import { currentRoute } from "../../../base/router";
import { Stored } from "../../../base/store";
import { closeTrial, isTrial, openTrial } from "../../../base/store/people";
import { codeIn, homeworkAddress } from "./link";

/** The homework's code and the address that she came from. They outlast a reload. */
const tried = new Stored({
  name: "tried-homework",
  version: 1,
  owner: "device",
  area: "tab",
  isMinor: true,
  schema: v.object({ code: v.string(), from: v.string() }),
  empty: { code: "", from: "" },
});

export function trialLink(code: string): TemplateResult {
  const begin = (): void => {
    closeTrial();
    tried.write({ code, from: location.hash });
  };
  return html`<a href=${homeworkAddress(code)} @click=${begin}>Посмотреть глазами ученика</a>`;
}

/** Opens the trial's pupil for as long as the address is that of the homework which is being tried. */
export function followTrial(): void {
  if (!tried.exists) return;
  const isHere = codeIn(currentRoute().query) === tried.read().code;
  if (isHere) {
    window.addEventListener("hashchange", followTrial, { once: true });
    openTrial();
  } else {
    tried.remove();
    closeTrial();
  }
}

export function trialNotice(): unknown {
  if (!isTrial()) return nothing;
  return html`<p class="site-notice calm" role="status"><span>Это просмотр для учителя: ответы никому не засчитаются и
    сотрутся, когда вы уйдёте со страницы.</span> <a href=${tried.read().from}>Закончить просмотр</a></p>`;
}
