import { html, nothing, type TemplateResult } from "lit";
import { absoluteAddress, hasWebAddress } from "../../../base/router";
import "../../../pictures/copy-box";
import "../../../pictures/qr-code";
import { LONGEST_MESSAGE } from "../homework/report";

/** The link and the QR code of a homework or a task, or from a file its code. `of` is «задания» or «задачи». */
export function sharing({ code, address, of }: { code: string; address: string; of: string }): TemplateResult {
  const link = absoluteAddress(address);
  const enlarge = ({ currentTarget }: Event): void => {
    const button = currentTarget as HTMLElement;
    button.setAttribute("aria-pressed", String(button.getAttribute("aria-pressed") !== "true"));
  };
  const shrink = ({ key, currentTarget }: KeyboardEvent): void => {
    if (key === "Escape") (currentTarget as HTMLElement).setAttribute("aria-pressed", "false");
  };
  return html`
    ${
      hasWebAddress()
        ? html`<hp-copy-box label="Ссылка для класса" action="Скопировать ссылку" .text=${link}></hp-copy-box>
          <button type="button" class="qr" aria-pressed="false" @click=${enlarge} @keydown=${shrink}>
            <hp-qr .text=${link} label="QR-код ${of}"></hp-qr><span class="small">Показать во весь экран</span></button>`
        : html`<hp-copy-box label="Код ${of}" action="Скопировать код" .text=${code}></hp-copy-box>
          <p class="small">Страница открыта из файла, поэтому вместо ссылки здесь код. Пошлите ученикам сам файл и код: его вставляют
            на странице «Задачи». Для ссылки, QR-кода и телефонов нужен <a href="#/teacher/guide/hosting">адрес в сети</a>.</p>`
    }
    ${link.length > LONGEST_MESSAGE ? html`<p>В одно сообщение мессенджера это не поместится. Отправьте письмом или через электронный дневник.</p>` : nothing}
  `;
}
