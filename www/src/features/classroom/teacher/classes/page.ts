import { type PastedRoster, readRoster } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import * as v from "valibot";
import { counted, listed, quoted } from "../../../../base/russian";
import { Stored } from "../../../../base/store";
import { explain } from "../../../../engine/problems";
import { textField } from "../fields";
import { assignmentsOf, pupilsOf } from "../reports/assignments";
import { eraseReports, loadReports, migrate } from "../reports/inbox";
import { StoreElement } from "../store-element";
import { PUPILS, REPORTS } from "../words";
import { addClass, changeClass, eraseClass, type ListedClass, listClasses, plainName, readRegister } from "./list";

const LONGEST_CLASS_NAME = 30;

/** The list that is being typed. `id` is that of the class which it will replace, or empty for a new one. */
const draft = new Stored({
  name: "class-draft",
  version: 1,
  owner: "teacher",
  area: "tab",
  schema: v.object({ id: v.string(), name: v.string(), text: v.string() }),
  empty: { id: "", name: "", text: "" },
});

@customElement("hp-classes")
export class Classes extends StoreElement {
  @state() private saved = "";

  protected override render(): TemplateResult {
    const classes = listClasses();
    return html`
      <h1>Классы</h1>
      <p>Со списком класса видно, кто не сдал работу, а отметки выстраиваются в порядке журнала.</p>
      ${classes.length > 0 ? html`<ul class="class-list">${classes.map((item) => this.row(item))}</ul>` : nothing}
      <p role="status">${this.saved ? html`Класс ${this.saved} в списке. <a href="#/teacher/reports">К отчётам</a>` : nothing}</p>
      ${this.form(classes)}
    `;
  }

  private row(item: ListedClass): TemplateResult {
    const { id, name, pupils, isArchived } = item;
    const edit = (): void => {
      draft.write({ id, name, text: pupils.join("\n") });
      this.querySelector("textarea")?.focus();
    };
    const action = (text: string, act: () => void): TemplateResult =>
      html`<button type="button" class="link" aria-label="${text}: ${name}" @click=${act}>${text}</button>`;
    return html`<li class="aids"><b>${name}</b>
      <span class="muted">${counted(pupils.length, PUPILS)}${isArchived ? ", в архиве" : ""}</span>
      ${action("Изменить", edit)}
      ${action(isArchived ? "Вернуть из архива" : "В архив", () => changeClass(id, { isArchived: !isArchived }))}
      ${action("Стереть", () => void this.erase(item))}
    </li>`;
  }

  private form(classes: readonly ListedClass[]): TemplateResult {
    const { id, name, text } = draft.read();
    const isEditing = classes.some((item) => item.id === id);
    // Beside its namesake, each pupil's report would fit two rows.
    const namesake = isEditing
      ? undefined
      : classes.find((item) => !item.isArchived && plainName(item.name) === plainName(name));
    const roster = this.memo("roster", [text], () => read(text));
    const pupils = typeof roster === "string" ? [] : roster.pupils;
    const change = (changes: { name?: string; text?: string }): void => {
      draft.update((old) => ({ ...old, ...changes }));
    };
    const save = (event: Event): void => {
      event.preventDefault();
      if (pupils.length === 0) return;
      this.saved = name.trim() || `№ ${classes.length + 1}`;
      if (isEditing) changeClass(id, { name: this.saved, pupils });
      else if (namesake) changeClass(namesake.id, { name: this.saved, pupils });
      else addClass(this.saved, pupils);
      draft.remove();
    };
    return html`<form class="tool stack" @submit=${save}>
      <h2>${isEditing ? "Изменить класс" : "Новый класс"}</h2>
      ${textField("Название класса, например 9А", name, (name) => change({ name }), LONGEST_CLASS_NAME)}
      <label class="field">Список из журнала: по ученику в строке
        <textarea rows="8" .value=${live(text)}
          @input=${(event: Event) => change({ text: (event.target as HTMLTextAreaElement).value })}></textarea></label>
      <p class="small muted">Можно скопировать столбцы таблицы как есть: номера и отметки не помешают.</p>
      ${typeof roster === "string" ? html`<p class="bad" role="alert">${roster}</p>` : preview(roster)}
      ${namesake ? html`<p class="warning">Класс ${namesake.name} уже есть. Замените его список, и отчёты останутся. Если это другой класс, назовите его иначе или уберите прежний в архив.</p>` : nothing}
      <p class="aids"><button class="primary" ?disabled=${pupils.length === 0}>${namesake ? "Заменить список" : "Сохранить класс"}</button>
        ${isEditing ? html`<button type="button" class="link" @click=${() => draft.remove()}>Отмена</button>` : nothing}</p>
    </form>`;
  }

  private async erase({ id, name }: ListedClass): Promise<void> {
    await migrate();
    const register = readRegister();
    const pupils = assignmentsOf(await loadReports()).flatMap((work) => pupilsOf(work, register, true));
    const reports = pupils.filter(({ seat }) => seat?.classId === id).flatMap(({ reports }) => reports);
    const more = reports.length > 0 ? ` и ${counted(reports.length, REPORTS)} его учеников` : "";
    if (!confirm(`Стереть список класса ${name}${more}? Отменить это будет нельзя.`)) return;
    await eraseReports(reports);
    eraseClass(id);
    this.saved = "";
  }
}

/** A string is the reason that it is refused. */
function read(text: string): PastedRoster | string {
  try {
    return readRoster(text);
  } catch (thrown) {
    return explain(thrown);
  }
}

function preview({ pupils, skipped }: PastedRoster): TemplateResult {
  return html`
    ${skipped.length > 0 ? html`<p class="warning">Не похожи на имена и пропущены: ${listed(skipped.map(quoted))}.</p>` : nothing}
    ${
      pupils.length > 0
        ? html`<b>${counted(pupils.length, PUPILS)}. Сверьте номера с журналом:</b>
          <ol class="roster">${pupils.map((pupil) => html`<li>${pupil}</li>`)}</ol>`
        : nothing
    }
  `;
}
