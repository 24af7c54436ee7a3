import { html, type PropertyValues, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import guide from "../../../../lessons/teacher.html";
import { Page } from "../../../base/page";

export function guideSections(): { id: string; title: string }[] {
  return [...guide.matchAll(/data-section="(.+?)">\s*<h2>(.+?)</g)].map(([, id = "", title = ""]) => ({ id, title }));
}

/** The guide. The last part of the address names its section. */
@customElement("hp-guide")
export class Guide extends Page {
  protected override render(): TemplateResult {
    return html`${unsafeHTML(guide)}`;
  }

  protected override updated(changes: PropertyValues): void {
    if (!changes.has("route")) return;
    const sections = [...this.querySelectorAll<HTMLElement>("[data-section]")];
    const section = sections.find(({ dataset }) => dataset.section === this.route.path.at(-1));
    const heading = section?.querySelector("h2");
    if (heading) Object.assign(heading, { tabIndex: -1 }).focus({ preventScroll: true });
    requestAnimationFrame(() => (section ? section.scrollIntoView() : window.scrollTo(0, 0)));
  }
}
