import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { HpElement } from "../../../../base/element";
import { Page } from "../../../../base/page";
import { absoluteAddress, hasWebAddress } from "../../../../base/router";
import { counted } from "../../../../base/russian";
import "../../../../pictures/qr-code";
import { explain } from "../../../../engine/problems";
import { Handles } from "../../../../task/handles";
import { addressOf, levelName } from "../../../practice/variants";
import { homeworkAddress, spelledCode } from "../../homework/link";
import { type PrintedTask, printedTask } from "./blocks";
import { type Column, layOut, type Measured } from "./layout";
import { type Order, readOrder } from "./order";

const BACK = html`<a href="#/teacher/worksheets">← К выбору заданий</a>`;
const PIXELS_IN_MM = 96 / 25.4;
/** Less room than this is not worth ruling for working. */
const LEAST_WORKING_MM = 22;

/** One variant, laid out. */
interface Worksheet {
  variant: number | undefined;
  generated: PrintedTask[];
  blocks: TemplateResult[];
  sides: Column[][];
}

@customElement("hp-sheets")
export class SheetsPage extends Page {
  protected override render(): unknown {
    try {
      const order = this.memo("order", [this.route], () => readOrder(this.route.query));
      return keyed(order, html`<hp-worksheets .order=${order}></hp-worksheets>`);
    } catch (thrown) {
      return html`<div class="prose"><h1>Листы не собрались</h1><p role="alert">${explain(thrown)}</p>${BACK}</div>`;
    }
  }
}

/** Worksheets as they will be printed, and then the key. They are made one at a time, or forty would freeze the page. */
@customElement("hp-worksheets")
export class Worksheets extends HpElement {
  @property({ attribute: false }) order!: Order;
  @state() private made: Worksheet[] = [];
  /** Blocks that are drawn out of sight, to learn their heights. */
  @state() private measuring: { blocks: TemplateResult[]; columns: number } | undefined;

  private get own(): PrintedTask[] {
    const { own, kinds } = this.order;
    const handles = this.memo("handles", [], () => new Handles());
    return this.memo("own", [handles], () =>
      own.map((own, index) => printedTask({ source: "own", own }, kinds.length + index + 1, handles)),
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.documentElement.classList.add("on-paper");
    void this.makeAll(this.whileConnected);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.documentElement.classList.toggle("on-paper", document.querySelector("hp-worksheets") !== null);
  }

  private async makeAll(signal: AbortSignal): Promise<void> {
    const handles = this.memo("handles", [], () => new Handles());
    for (const variant of this.order.variants) {
      const generated = this.order.kinds.map((kind, index) =>
        printedTask({ source: "practice", kind, variant: variant ?? 1 }, index + 1, handles),
      );
      const blocks = [...generated, ...this.own].flatMap(({ blocks }) => blocks);
      const wide = layOut(await this.measure(blocks, 1), 1);
      // Her own figures need the whole width.
      const isWide = wide.length === 1 || this.order.own.length > 0;
      const sides = isWide ? wide : layOut(await this.measure(blocks, 2), 2);
      if (signal.aborted) return;
      this.made = [...this.made, { variant, generated, blocks, sides }];
    }
    this.measuring = undefined;
  }

  private async measure(blocks: TemplateResult[], columns: number): Promise<Measured[]> {
    this.measuring = { blocks, columns };
    await this.updateComplete;
    // The figures inside draw themselves after this element has.
    await new Promise((resume) => setTimeout(resume));
    return [...this.querySelectorAll(".measuring .block")].map((block) => ({
      height: block.getBoundingClientRect().height / PIXELS_IN_MM,
      lines: block.querySelectorAll(".blank-line").length,
    }));
  }

  protected override render(): TemplateResult {
    const { made, measuring, order } = this;
    const isReady = made.length === order.variants.length && !measuring;
    const most = Math.max(1, ...made.map(({ sides }) => sides.length));
    // On two-sided paper, each variant must begin on a new sheet.
    const sideCount = most > 1 && order.variants.length > 1 ? most + (most % 2) : most;
    const size = counted(order.variants.length, ["вариант", "варианта", "вариантов"]);
    return html`
      <div class="prose unprinted">
        <h1>Рабочие листы</h1>
        <p>${size} на листах A4, ответы — на отдельных страницах в конце. Чтобы получить файл, выберите в окне печати
          «Сохранить как PDF».${hasWebAddress() ? "" : " Ссылок и QR-кодов на листах нет: страница открыта из файла."}</p>
        ${sideCount > 1 ? html`<p><b>Вариант занимает ${counted(sideCount, ["страницу", "страницы", "страниц"])}: включите двустороннюю печать.</b></p>` : nothing}
        <p class="controls">${BACK}<button type="button" class="primary" ?disabled=${!isReady} @click=${() => window.print()}>${isReady ? "Печать" : `Готово ${made.length} из ${order.variants.length}…`}</button></p>
      </div>
      <div class="sheets" tabindex="0" role="region" aria-label="Листы">
        ${made.map((sheet) => guard([sheet, sideCount], () => this.sides(sheet, sideCount)))}
        ${isReady ? this.key() : nothing}
        ${measuring ? html`<div class="paper measuring" data-columns=${measuring.columns} inert><div class="columns"><div>${measuring.blocks.map(block)}</div></div></div>` : nothing}
      </div>
    `;
  }

  private sides({ variant, blocks, sides }: Worksheet, count: number): TemplateResult[] {
    const title = variant ? `Вариант ${variant}` : "Рабочий лист";
    const column = ({ blocks: own, gain, spare }: Column): TemplateResult => html`<div style="--gain: ${gain}mm">
      ${own.map((index) => block(blocks[index]))}${spare >= LEAST_WORKING_MM ? WORKING : nothing}</div>`;
    return Array.from({ length: count }, (_, side) => {
      const columns = sides[side];
      return html`<section class="paper sheet" data-columns=${columns?.length ?? 1}>
        ${side === 0 ? this.frontHeader(title, variant) : html`<header><h2>${title} <small>· страница ${side + 1}</small></h2></header>`}
        <div class="columns">${columns ? columns.map(column) : html`<div>${WORKING}</div>`}</div>
      </section>`;
    });
  }

  private frontHeader(title: string, variant: number | undefined): TemplateResult {
    const tasks = this.order.kinds.map((kind) => ({ kind, variant: variant ?? 1 }));
    const [first] = tasks;
    const address = first && (tasks.length === 1 ? addressOf(first) : homeworkAddress(spelledCode(tasks)));
    const link = address && hasWebAddress() ? absoluteAddress(address) : undefined;
    return html`<header class="front">
      <div>
        <h2>${title} <small>${variant ? `· ${levelName(variant)} уровень ` : ""}· «Честный путь»</small></h2>
        <p class="name">Фамилия, имя, класс</p>
        ${link ? html`<p class="link-text">Проверь себя: ${link}</p>` : nothing}
      </div>
      ${link ? html`<hp-qr .text=${link} label="QR-код варианта ${variant}"></hp-qr>` : nothing}
    </header>`;
  }

  private key(): TemplateResult {
    const { made, own, order } = this;
    const hasManyAnswers = order.kinds.some((kind) => kind.startsWith("break-"));
    const variantKey = ({ variant, generated }: Worksheet): unknown =>
      variant && html`<div class="variant-key"><h3>Вариант ${variant}</h3>${generated.map(({ key }) => key)}</div>`;
    return html`<section class="paper answer-key">
      <h2>Ответы для учителя</h2>
      ${hasManyAnswers ? html`<p>В задачах «Обмани…» дан один из многих ответов. Другой можно проверить на странице «Практика» по теме и номеру варианта.</p>` : nothing}
      <div class="key-columns">${made.map(variantKey)}</div>
      ${own.map(({ key }) => html`<div class="own-key">${key}</div>`)}
    </section>`;
  }
}

const WORKING = html`<div class="working">Место для решения</div>`;

function block(content: unknown): TemplateResult {
  return html`<div class="block">${content}</div>`;
}
