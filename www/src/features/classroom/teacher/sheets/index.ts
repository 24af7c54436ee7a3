import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { Page } from "../../../../base/page";
import { redirect } from "../../../../base/router";
import { counted } from "../../../../base/russian";
import { explain } from "../../../../engine/problems";
import { numberField } from "../fields";
import { editorAddress } from "../own-task/list";
import { MOST_VARIANTS } from "../variants";
import { type Order, readOrder } from "./order";
import "./worksheets";

/** To the form that she came from, which `from` names by its query. */
function back(query: URLSearchParams): TemplateResult {
  const own = query.has("kinds") ? null : query.get("own");
  const address = own
    ? editorAddress(own)
    : `#/teacher/${query.has("from") ? `assign?${query.get("from")}` : "worksheets"}`;
  return html`<a href=${address}>← ${own ? "К задаче" : "К выбору задач"}</a>`;
}

@customElement("hp-sheets")
export class SheetsPage extends Page {
  @state() private made: { order: Order; count: number; sides: number } | undefined;

  protected override render(): unknown {
    try {
      const order = this.memo("order", [this.route], () => readOrder(this.route.query));
      const note = ({ detail }: HTMLElementEventMap["sheets-made"]): void => {
        this.made = { order, ...detail };
      };
      return html`${this.controls(order)}${keyed(order, html`<hp-worksheets .order=${order} @sheets-made=${note}></hp-worksheets>`)}`;
    } catch (thrown) {
      return html`<div class="prose"><h1>Листы не собрались</h1><p role="alert">${explain(thrown)}</p>${back(this.route.query)}</div>`;
    }
  }

  private controls(order: Order): TemplateResult {
    const { variants, copies, isCounted } = order;
    const { count = 0, sides = 1 } = this.made?.order === order ? this.made : {};
    const isReady = count === variants.length;
    const recount = (count: number): void => {
      const query = new URLSearchParams(this.route.query);
      query.set("count", String(count));
      redirect(`#/teacher/print?${query}`);
    };
    const total = variants.length * copies;
    const label = variants[0]?.number ? "Сколько вариантов" : "Сколько копий";
    return html`<div class="prose unprinted">
      <p class="crumb">${back(this.route.query)}</p>
      <h1>Рабочие листы</h1>
      <div class="field-row">
        ${isCounted ? numberField(label, { value: total, least: 1, most: MOST_VARIANTS }, recount) : nothing}
        <button type="button" class="primary" ?disabled=${!isReady} @click=${() => window.print()}>${isReady ? "Печать" : `Готово ${count} из ${variants.length}…`}</button>
      </div>
      <p>${isReady ? `Выйдет ${counted(total * sides, ["страница", "страницы", "страниц"])} A4 и отдельно — ключ с ответами.` : ""}
        Чтобы получить файл, выберите в окне печати «Сохранить как PDF».</p>
      ${sides > 1 ? html`<p><b>На ученика приходится ${counted(sides, ["страница", "страницы", "страниц"])}: включите двустороннюю печать.</b></p>` : nothing}
    </div>`;
  }
}
