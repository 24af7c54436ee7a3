import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { HpElement } from "../../../base/element";
import { absoluteAddress, hasWebAddress } from "../../../base/router";
import "../../../pictures/copy-box";
import "../../../pictures/qr-code";
import { explain } from "../../../engine/problems";
import { LONGEST_MESSAGE } from "../homework/report";

/** The link, or from a file the code, of a homework or a task. It never shows one that is outdated. */
@customElement("hp-sharing")
export class Sharing extends HpElement {
  @property({ attribute: false }) code!: Promise<string>;
  @property({ attribute: false }) addressOf!: (code: string) => string;
  /** Other things to do with the address. */
  @property({ attribute: false }) actions!: (address: string) => unknown;
  /** «задания» or «задачи». */
  @property() of = "";
  @state() private settled: { from: Promise<string>; code?: string; refusal?: string } | undefined;

  protected override render(): unknown {
    const { code: from } = this;
    this.memo("waiting", [from], async () => {
      const result = await from.then(
        (code) => ({ code }),
        (thrown) => ({ refusal: explain(thrown) }),
      );
      if (from === this.code) this.settled = { from, ...result };
    });
    const { settled } = this;
    if (settled?.code === undefined) return settled && html`<p class="bad" role="alert">${settled.refusal}</p>`;
    // The last one keeps its place while the next is being packed, so that the page does not jump.
    return html`<div class="stack" ?inert=${settled.from !== from}>${this.offer(settled.code, settled.from === from)}</div>`;
  }

  private offer(code: string, isCurrent: boolean): TemplateResult {
    const link = absoluteAddress(this.addressOf(code));
    const isLong = link.length > LONGEST_MESSAGE;
    return html`
      <p class="aids">${this.actions(this.addressOf(code))}</p>
      ${
        hasWebAddress()
          ? html`<hp-copy-box label="Ссылка для класса" action="Скопировать ссылку" .text=${isCurrent ? link : ""}></hp-copy-box>
            <hp-qr .text=${link} label="QR-код ${this.of}"></hp-qr>`
          : html`<p>Страница открыта из файла, и ссылка на него у учеников не сработает. Пошлите им сам файл и этот код: его
              вставляют внизу страницы «Практика». Для телефонов этого мало: им нужен <a href="#/teacher/hosting">адрес в сети</a>.</p>
            <hp-copy-box label="Код ${this.of}" action="Скопировать код" .text=${isCurrent ? code : ""}></hp-copy-box>`
      }
      ${isLong ? html`<p>В одно сообщение мессенджера это не поместится. Отправьте письмом или через электронный дневник.</p>` : ""}
    `;
  }
}
