// The figures through which lesson 0 grows her program.

import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { HpElement } from "../../../base/element";
import { Figure } from "../../../pictures/figure/figure";
import { warmUp } from "../../../python";
import "../race/workshop";
import { codeLine } from "./gap";
import "./stage";
import { programWith, stageAt } from "./stages";

/** The lesson has its figures to build first. */
const PRELOAD_DELAY_MS = 4000;

/** Starts Python while she reads on. */
@customElement("hp-python-preload")
export class PythonPreload extends HpElement {
  override connectedCallback(): void {
    super.connectedCallback();
    const timer = setTimeout(warmUp, PRELOAD_DELAY_MS);
    this.whileConnected.addEventListener("abort", () => clearTimeout(timer));
  }
}

/** The wave's loop, with its gap still open. */
@customElement("hp-wave-listing")
export class WaveListing extends Figure {
  protected override render(): TemplateResult {
    const source = programWith(stageAt("bfs"), { next: "..." });
    const lines = source.slice(0, source.indexOf("def neighbours")).split("\n");
    return html`<div class="code-lines">${lines.map((line) => codeLine(line))}</div>`;
  }
}
