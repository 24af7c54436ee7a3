import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { absoluteAddress, hasWebAddress } from "../../common/router";
import { counted } from "../../common/russian";
import "../../elements/copy-box";
import "../../elements/qr-code";
import { homeworkAddress, homeworkCode, MOST_TASKS } from "../../task/homework/assignment";
import { TaskForm } from "./task-form";

@customElement("hp-set-homework")
export class SetHomework extends TaskForm {
  protected override result(kinds: string[], variants: number[]): TemplateResult {
    const tasks = kinds.flatMap((kind) => variants.map((variant) => ({ kind, variant })));
    const size = counted(tasks.length, ["задача", "задачи", "задач"]);
    if (tasks.length > MOST_TASKS)
      return html`<p class="bad" role="alert">Выходит ${size}, а в одном задании их не больше ${MOST_TASKS}.</p>`;
    const code = homeworkCode(tasks);
    const link = absoluteAddress(homeworkAddress(code));
    return html`
      <p>В задании ${size}. <a href=${homeworkAddress(code)}>Посмотреть глазами ученика</a></p>
      ${
        hasWebAddress()
          ? html`<hp-copy-box label="Ссылка для класса" action="Скопировать ссылку" .text=${link}></hp-copy-box>
            <hp-qr .text=${link} label="QR-код задания"></hp-qr>`
          : html`<p>Страница открыта из файла, и ссылка на него у учеников не сработает. Пошлите им сам файл и этот код:
              его вставляют внизу страницы «Практика».</p>
            <hp-copy-box label="Код задания" action="Скопировать код" .text=${code}></hp-copy-box>`
      }
    `;
  }
}
