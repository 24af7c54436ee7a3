import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { HpElement } from "../../common/element";
import { absoluteAddress, hasWebAddress } from "../../common/router";
import "../../elements/copy-box";
import { embeddables, lessons } from "../../lesson/catalogue";
import { KINDS } from "../../task/practice/kinds";
import { readVariant, VARIANT_RULE } from "../../task/practice/variants";
import { textField } from "./fields";

type Group = [name: string, items: { address: string; title: string }[]];

/** Makes the iframe snippet for any figure or task. */
@customElement("hp-embedding")
export class Embedding extends HpElement {
  @state() private chosen = 0;
  @state() private variant = "";
  /** Where the page is published, if this copy cannot tell. */
  @state() private site = "";

  private get groups(): Group[] {
    return this.memo("groups", [], () => [
      ...lessons().map((lesson): Group => [lesson.name, embeddables(lesson)]),
      ["Практика", KINDS.map(({ id, title }) => ({ address: `#/practice/${id}`, title }))],
    ]);
  }

  protected override render(): TemplateResult {
    const items = this.groups.flatMap(([, items]) => items);
    const { address = "", title = "" } = items[this.chosen] ?? {};
    const isPractice = address.startsWith("#/practice");
    const variant = readVariant(this.variant);
    const choose = (event: Event): void => {
      this.chosen = (event.target as HTMLSelectElement).selectedIndex;
    };
    return html`<div class="tool stack">
      <label class="field">Рисунок или задача
        <select @change=${choose}>${this.groups.map(([name, items]) => html`<optgroup label=${name}>${items.map((item) => html`<option>${item.title}</option>`)}</optgroup>`)}</select></label>
      ${isPractice ? textField("Вариант; если пусто, у каждого будет свой", this.variant, (text) => (this.variant = text)) : nothing}
      ${hasWebAddress() ? nothing : textField("Адрес, по которому вы выложили файл", this.site, (text) => (this.site = text))}
      ${
        isPractice && this.variant.trim() && !variant
          ? html`<p class="bad" role="alert">${VARIANT_RULE}</p>`
          : this.snippet(isPractice ? `${address}?${variant ? `variant=${variant}&` : ""}embed` : address, title)
      }
    </div>`;
  }

  private snippet(address: string, title: string): TemplateResult {
    const preview = html`<p><a href=${address} target="_blank">Посмотреть в новой вкладке</a></p>`;
    const site = this.site.trim().replace(/#.*/, "");
    if (!hasWebAddress() && !/^https?:\/\/\S+$/.test(site)) {
      return html`<p>Страница открыта из файла, а вставке нужен адрес в сети, начинающийся с https://.</p>${preview}`;
    }
    // An element of an inert document: it escapes its attributes and loads nothing.
    const frame = document.implementation.createHTMLDocument().createElement("iframe");
    const src = hasWebAddress() ? absoluteAddress(address) : site + address;
    Object.assign(frame, { src, title, width: "100%", height: "720" }).style.border = "0";
    return html`<hp-copy-box label="Код для вставки" action="Скопировать код" .text=${frame.outerHTML}></hp-copy-box>${preview}`;
  }
}
