import type { OwnTask } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import * as v from "valibot";
import { absoluteAddress, hasWebAddress } from "../../../base/router";
import { Stored } from "../../../base/store";
import "../../../pictures/copy-box";
import { explain } from "../../../engine/problems";
import { embeddables, lessons } from "../../../lesson/catalogue";
import { KINDS } from "../../practice/kinds";
import { readVariant, VARIANT_RULE } from "../../practice/variants";
import { ownAddress, writeOwnCode } from "../own-task/link";
import { titleOfOwn } from "../own-task/opened";
import { textField } from "./fields";
import { listOwnTasks } from "./own-task/list";
import { StoreElement } from "./store-element";

/** Of her own task, `address` is only its id, until the task is packed. */
interface Item {
  address: string;
  title: string;
  own?: OwnTask;
}

type Group = [name: string, items: Item[]];

/** `site` is where the page is published, if this copy cannot tell. */
type Form = Record<"chosen" | "variant" | "site", string>;

/** For an LMS that sandboxes its frames: without these the work is not kept, and a tab or a file of it does not open. */
const SANDBOX =
  "allow-scripts allow-same-origin allow-forms allow-modals allow-downloads allow-popups allow-popups-to-escape-sandbox";

const Text = v.fallback(v.string(), "");
const stored = new Stored<Form>({
  name: "embedding-form",
  owner: "teacher",
  version: 1,
  isMinor: true,
  schema: v.object({ chosen: Text, variant: Text, site: Text }),
  empty: { chosen: "", variant: "", site: "" },
  merge: (own) => own,
});

function change(changes: Partial<Form>): void {
  stored.update((form) => ({ ...form, ...changes }));
}

/** Makes the iframe snippet for any figure or task. */
@customElement("hp-embedding")
export class Embedding extends StoreElement {
  private get groups(): Group[] {
    const ours = this.memo("groups", [], (): Group[] => [
      ...lessons().map((lesson): Group => [lesson.name, embeddables(lesson)]),
      ["Практика", KINDS.map(({ id, title }) => ({ address: `#/practice/${id}`, title }))],
    ]);
    const own = listOwnTasks().map(({ id, task }) => ({ address: id, title: titleOfOwn(task), own: task }));
    return own.length > 0 ? [...ours, ["Свои задачи", own]] : ours;
  }

  protected override render(): TemplateResult {
    const { groups } = this;
    const form = stored.read();
    const items = groups.flatMap(([, items]) => items);
    const item = items.find(({ address }) => address === form.chosen) ?? (items[0] as Item);
    const option = ({ address, title }: Item): TemplateResult =>
      html`<option value=${address} .selected=${live(address === item.address)}>${title}</option>`;
    const choose = (event: Event): void => change({ chosen: (event.target as HTMLSelectElement).value });
    return html`<div class="tool stack">
      <label class="field">Рисунок или задача
        <select @change=${choose}>${groups.map(([name, items]) => html`<optgroup label=${name}>${items.map(option)}</optgroup>`)}</select></label>
      ${isPractice(item) ? textField("Вариант; если пусто, у каждого будет свой", form.variant, (variant) => change({ variant })) : nothing}
      ${hasWebAddress() ? nothing : textField("Адрес, по которому вы выложили файл", form.site, (site) => change({ site }))}
      ${this.outcome(item, form)}
    </div>`;
  }

  private outcome(item: Item, { variant: typed, site }: Form): unknown {
    const { address, title, own } = item;
    if (own) {
      try {
        return snippet(`${ownAddress(this.memo("own", [own], () => writeOwnCode(own)))}&embed`, title, site);
      } catch (thrown) {
        return refusal(explain(thrown));
      }
    }
    if (!isPractice(item)) return snippet(address, title, site);
    const variant = readVariant(typed);
    if (typed.trim() && !variant) return refusal(VARIANT_RULE);
    return snippet(`${address}?${variant ? `variant=${variant}&` : ""}embed`, title, site);
  }
}

function isPractice({ address }: Item): boolean {
  return address.startsWith("#/practice");
}

function refusal(cause: string): TemplateResult {
  return html`<p class="bad" role="alert">${cause}</p>`;
}

function snippet(address: string, title: string, typedSite: string): TemplateResult {
  const preview = html`<p><a href=${address} target="_blank">Посмотреть в новой вкладке</a></p>`;
  const site = typedSite.trim().replace(/#.*/, "");
  if (!hasWebAddress() && !/^https?:\/\/\S+$/.test(site)) {
    return html`<p>Страница открыта из файла, а вставке нужен адрес в сети, начинающийся с https://.</p>${preview}`;
  }
  // An element of an inert document: it escapes its attributes and loads nothing.
  const frame = document.implementation.createHTMLDocument().createElement("iframe");
  const src = hasWebAddress() ? absoluteAddress(address) : site + address;
  Object.assign(frame, { src, title, width: "100%", height: "720" }).style.border = "0";
  frame.setAttribute("sandbox", SANDBOX);
  return html`
    ${src.startsWith("http:") ? html`<p class="warning">Адрес начинается с http://. LMS, которая работает по https, такую вставку заблокирует: на её месте будет пусто.</p>` : nothing}
    <hp-copy-box label="Код для вставки" action="Скопировать код" .text=${frame.outerHTML}></hp-copy-box>${preview}
  `;
}
