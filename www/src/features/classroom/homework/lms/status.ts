import { html, nothing, type TemplateResult } from "lit";
import { number } from "../../../../base/russian";
import type { LmsSession } from "./session";

/** Whether the teacher will not get the points by herself, so that the ordinary report is needed. */
export function needsReport(session: LmsSession | undefined): boolean {
  return !session || session.isStored === false || !session.isForCredit || session.hasUnchecked;
}

/** What the LMS has been told. A test does not show its score, which would tell what is right. */
export function lmsStatus(session: LmsSession | undefined, isTest: boolean, toReport: () => void): TemplateResult {
  const warning = (text: string, retry?: () => void): TemplateResult => html`<p class="unsaved" role="alert">${text}
    ${retry ? html`<button type="button" @click=${retry}>Отправить ещё раз</button>` : nothing}
    <button type="button" @click=${toReport}>К отчёту</button></p>`;
  if (!session)
    return warning(
      "Нет связи с системой обучения (LMS), и баллы в журнал не попадут. Реши задачи и отправь учителю отчёт.",
    );
  if (session.isStored === false)
    return warning(
      "Система обучения (LMS) не приняла последний результат. Отправь его ещё раз или пошли учителю отчёт.",
      () => session.retry(),
    );
  if (!session.isForCredit)
    return warning(
      "Система обучения (LMS) открыла задание только для просмотра и может не учесть новые ответы. Их можно отправить учителю отчётом.",
    );
  if (session.hasUnchecked)
    return warning(
      "Программу не удалось проверить на этом устройстве, и баллов за неё в журнале пока нет. Отправь учителю отчёт.",
    );
  const told = isTest ? "Ответы уходят в журнал курса сами." : `В журнале курса: ${number(session.percent)}%.`;
  return html`<p class="muted lms-status" role="status">${session.name ? `${session.name}. ` : ""}${session.isStored ? told : ""}</p>`;
}
