import { MapHandle, type Reading } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { HpElement } from "../../base/element";
import { number, quoted } from "../../base/russian";
import { type OpenWork, openWork } from "../../works/open";
import { newWork } from "../../works/work";
import { ends } from "../grid/scene";
import "..";

/** Past these a small picture shows nothing, and is slow to make. */
const MOST_CELLS = 512 * 512;
const MOST_VERTICES = 30;

/** A reading as a small picture, with its cheapest path. */
@customElement("hp-reading-picture")
export class ReadingPicture extends HpElement {
  @property({ attribute: false }) reading!: Reading;

  protected override render(): unknown {
    const { kind, text, start, goal, diagonal, size } = this.reading;
    if ("rows" in size ? size.rows * size.cols > MOST_CELLS : size.vertices > MOST_VERTICES) return nothing;
    const open = (): [OpenWork, OpenWork["world"]] => {
      const opened = openWork(newWork(kind, text, start, goal));
      return [opened, opened.world];
    };
    const [{ world, graph }] = this.memo("work", [this.reading], open);
    const { cost, path } = this.memo("path", [world], () => world.search({ start, goal, diagonal, weight: 0 }));
    const name = (node: number): string => quoted(graph?.vertices[node]?.name ?? "");
    const between = graph ? `из ${name(start)} в ${name(goal)}` : "от отряда до флага";
    const picture: TemplateResult =
      world instanceof MapHandle
        ? html`<hp-grid .scene=${{ map: world, paths: [{ cells: path }], markers: ends(start, goal) }}></hp-grid>`
        : html`<hp-graph .scene=${graph && { graph, path }}></hp-graph>`;
    return html`<p class="muted small">${cost === undefined ? `Пути ${between} нет.` : `Путь ${between} стоит\u00a0${number(cost)}.`}</p>
      <div inert>${picture}</div>`;
  }
}
