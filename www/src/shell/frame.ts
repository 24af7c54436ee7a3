// A browser keeps a frame's storage apart from the site's own, and Safari forgets it on quitting. So a frame offers a tab
// of its own, and hands its work to that tab.

import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import * as v from "valibot";
import { HpElement } from "../base/element";
import { absoluteAddress, currentRoute, hasWebAddress } from "../base/router";
import { newId, STORE_CHANGE } from "../base/store";
import { writeBackup } from "../base/store/backup";
import { isPinned, listPeople } from "../base/store/people";
import { addressAround } from "../lesson/embed";
import { restoreText, saveBackup } from "./backup";
import "./people/switcher";
import { showWindow } from "./window";

/** The start of the new tab's name, by which it knows to ask. Nothing of the work goes into an address or a history. */
const CARRY = "honest-path-carry";
const WORK = v.object({ kind: v.literal(CARRY), work: v.string() });

/** Stands under an embedded figure or task. */
@customElement("hp-frame-bar")
export class FrameBar extends HpElement {
  @state() private tab: "none" | "refused" | "opened" | "given" = "none";

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener(STORE_CHANGE, () => this.requestUpdate(), { signal: this.whileConnected });
  }

  protected override render(): unknown {
    // There the LMS keeps the work, and a tab would be cut off from it.
    if (isPinned()) return nothing;
    return html`
      <button type="button" class="link" @click=${this.openTab}>Открыть в отдельной вкладке</button>
      ${listPeople().length > 1 ? html`<hp-person></hp-person>` : nothing}
      <div role="status">${this.tab === "refused" || this.tab === "opened" ? this.otherWay() : nothing}</div>
    `;
  }

  private otherWay(): TemplateResult {
    const cause =
      this.tab === "refused" ? "Если вкладка не открылась или работы в ней нет," : "Если работы там не окажется,";
    return html`${cause} <button type="button" class="link" @click=${() => saveBackup()}>скачай работу</button> и на
      <a href=${absoluteAddress(ownAddress())} target="_blank">самом сайте</a> нажми «Вернуть из файла».`;
  }

  private openTab(): void {
    const tab = window.open(absoluteAddress(ownAddress()), `${CARRY} ${newId()}`);
    this.tab = tab ? "opened" : "refused";
    const give = async ({ source, data }: MessageEvent): Promise<void> => {
      if (!tab || source !== tab || data !== CARRY) return;
      tab.postMessage({ kind: CARRY, work: await writeBackup() }, hasWebAddress() ? location.origin : "*");
      this.tab = "given";
    };
    window.addEventListener("message", give, { signal: this.whileConnected });
  }
}

/** What the frame shows, within the whole site. */
function ownAddress(): string {
  const { path } = currentRoute();
  if (path[0] === "embed") return addressAround(path[1], path[2]);
  const [start = "", ...query] = location.hash.split(/[?&]/);
  const kept = query.filter((part) => !/^embed(=|$)/.test(part));
  return kept.length > 0 ? `${start}?${kept.join("&")}` : start;
}

/** If a frame has opened this tab, takes the frame's work. */
export function takeFromFrame(signal: AbortSignal): void {
  const frame: Window | null = window.opener;
  if (!frame || !window.name.startsWith(CARRY)) return;
  window.name = "";
  const take = async ({ source, origin, data }: MessageEvent): Promise<void> => {
    if (source !== frame || !v.is(WORK, data)) return;
    window.removeEventListener("message", take);
    // Any site can open a tab. A sandboxed frame has no origin, and cannot be told from a stranger.
    if (hasWebAddress() && origin !== location.origin && !(await isWanted())) return;
    const { message, isWhole } = await restoreText(data.work);
    if (!isWhole) await showWindow("Работа из вставки", () => html`<p>${message}</p>`);
  };
  window.addEventListener("message", take, { signal });
  frame.postMessage(CARRY, "*");
}

async function isWanted(): Promise<boolean> {
  let isWanted = false;
  await showWindow("Работа из вставки", ({ close }) => {
    const agree = (): void => {
      isWanted = true;
      close();
    };
    return html`<p>Страница, которая открыла эту вкладку, передаёт сюда ответы. Добавить их к твоей работе?</p>
      <div class="window-buttons"><button type="button" @click=${close}>Нет</button>
        <button type="button" class="primary" @click=${agree}>Добавить</button></div>`;
  });
  return isWanted;
}
