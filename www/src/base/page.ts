import type { TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { HpElement } from "./element";
import type { Route } from "./router";

/** What fills the site's main area. It stays while the address changes within it, and gets each new route. */
export class Page extends HpElement {
  @property({ attribute: false }) route: Route = { path: [], query: new URLSearchParams() };
}

/** A page as the shell knows it. `main.ts` lists them all. */
export interface PageEntry {
  /** The first one or two parts of its addresses, such as `lab`, `practice/homework` or `practice/*`. */
  path: string;
  /** For the browser's tab. */
  title?: string;
  /** Whether it stands without the site's header and footer. */
  isBare?(route: Route): boolean;
  /** `undefined` if there is nothing at this address. */
  render(route: Route): TemplateResult | undefined;
}
