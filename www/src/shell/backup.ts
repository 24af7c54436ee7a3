import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { download } from "../base/download";
import { HpElement } from "../base/element";
import { STORE_CHANGE } from "../base/store";
import { type Backup, ownerOf, readBackup, restoreBackup, writeBackup } from "../base/store/backup";
import { type Identity, listPeople, openPerson, type Person } from "../base/store/people";
import { announceChange } from "../base/store/trouble";
import type { Added } from "../base/store/union";
import { NOT_SAVED, nameOf, remarksOn } from "./people/words";
import { showWindow } from "./window";

const LARGEST_FILE_MIB = 400;

const REFUSALS = {
  notBackup: "Это не тот файл: нужен файл, сохранённый кнопкой «Скачать мою работу» или «Скачать данные учителя».",
  damaged: "Файл повреждён или скопирован не целиком.",
  newer: "Файл сохранён более новой версией «Честного пути». Он откроется в ней.",
};

/** A person's work, or the teacher's data. */
export async function saveBackup(owner: "person" | "teacher" = "person", person = openPerson()): Promise<void> {
  const words = person.name.match(/[\p{L}\p{N}]+/gu) ?? [];
  const name = owner === "teacher" ? "teacher" : ["backup", ...words].join("-");
  download(`honest-path-${name}.json`, await writeBackup(owner, person.slot));
}

/** Adds a file's text to the work of its owner, and tells how it went. `isWhole` if there is nothing to add to that. */
export async function restoreText(text: string): Promise<{ message: string; isWhole: boolean }> {
  const backup = readBackup(text);
  if (typeof backup === "string") return { message: REFUSALS[backup], isWhole: false };
  const known = ownerOf(backup);
  const owner = known === undefined && backup.person ? await askOwner(backup.person) : { slot: known };
  if (!owner) return { message: "", isWhole: true };
  const added = await restoreBackup(backup, owner.slot);
  const remarks = remarksOn(added);
  if (backup.earlier.length > 0)
    remarks.push("Ответы, данные до нажатия кнопки «Начать заново», лежат отдельно, в списке «Кто занимается».");
  return { message: [outcome(backup, added), ...remarks].join(" "), isWhole: added.isSaved && remarks.length === 0 };
}

function outcome({ person }: Backup, { isSaved, hasNew, unread, differing }: Added): string {
  if (!isSaved) return NOT_SAVED;
  if (unread.size + differing.size > 0) return hasNew ? "Из файла добавлено не всё." : "Из файла ничего не добавлено.";
  const added = person ? "Работа из файла добавлена." : "Данные учителя из файла добавлены.";
  return hasNew ? added : "Всё из этого файла здесь уже есть.";
}

/** No slot means a new person; no answer, that she has closed the window. */
async function askOwner(person: Identity): Promise<{ slot?: string } | undefined> {
  let answer: { slot?: string } | undefined;
  await showWindow("Чья это работа?", ({ close }) => {
    const option = (name: unknown, slot?: string): TemplateResult => {
      const choose = (): void => {
        answer = { slot };
        close();
      };
      return html`<li><button type="button" @click=${choose}><span>${name}</span></button></li>`;
    };
    const joined = (here: Person): TemplateResult => option(html`Объединить: <b>${nameOf(here)}</b>`, here.slot);
    return html`<p>${person.name.trim() ? html`В файле записано имя <b>${person.name}</b>.` : "В файле нет имени."}
        Если здесь уже есть работа этого человека, объедини их. Разделить потом не получится.</p>
      <ul class="people">${listPeople().map(joined)}${option("Это другой человек: добавить отдельно")}</ul>`;
  });
  return answer;
}

/** Not an element's own, since restoring another person's file builds the page anew. */
let told = { message: "", place: "" };

/** A message is for one page and one person. */
const placeNow = (): string => `${openPerson().slot} ${location.hash}`;

/** Carries the open person's work out of this browser, and anyone's into it. */
@customElement("hp-backup")
export class BackupButtons extends HpElement {
  override connectedCallback(): void {
    super.connectedCallback();
    for (const name of [STORE_CHANGE, "hashchange"])
      window.addEventListener(name, () => this.requestUpdate(), { signal: this.whileConnected });
  }

  protected override render(): TemplateResult {
    const restore = async (event: Event): Promise<void> => {
      const input = event.target as HTMLInputElement;
      const file = input.files?.[0];
      if (!file) return;
      const message = await restoreFile(file);
      input.value = "";
      told = { message, place: placeNow() };
      announceChange();
    };
    return html`
      <button type="button" class="link" @click=${() => saveBackup()}>Скачать мою работу</button>
      <button type="button" class="link" @click=${() => this.querySelector("input")?.click()}>Вернуть из файла</button>
      <input type="file" accept=".json" hidden @change=${restore} />
      <span aria-live="polite">${told.place === placeNow() ? told.message : ""}</span>
    `;
  }
}

async function restoreFile(file: File): Promise<string> {
  if (file.size > LARGEST_FILE_MIB * 2 ** 20) return `Файл больше ${LARGEST_FILE_MIB} МиБ: такой не открыть.`;
  const text = await file.text().catch(() => undefined);
  return text === undefined ? "Браузер не смог прочитать файл." : (await restoreText(text)).message;
}
