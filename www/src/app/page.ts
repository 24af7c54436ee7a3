import { property } from "lit/decorators.js";
import { HpElement } from "../common/element";
import type { Route } from "./router";

/** What fills the site's main area. It stays while the address changes within it, and gets each new route. */
export class Page extends HpElement {
  @property({ attribute: false }) route: Route = { path: [], query: new URLSearchParams() };
}
