import { type RoadsHandle, type RoadsSummary, randomBelow, readNumber } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { number } from "../../../base/russian";
import { InputError } from "../../../engine/problems";
import { CITY_SEED, METHODS } from "../../../engine/roads";
import { segmented } from "../../../pictures/controls";
import { type SearchSettings, SPEEDS, type Work } from "../../../works/work";
import type { WorkEditor } from "../state/editor";
import { numberField } from "../views/field";
import { button, choice, LabPart } from "../views/part";
import { weightField } from "../views/settings";
import { citySeed, LARGEST_CITY } from "./networks";
import { cityWork, methodOf, roadQuery, roadSearch, withMethod } from "./work";

/** What a further search starts as, so that there is a difference to see. */
const RIVALS = ["landmarks", "none", "straight"];

export function rivalOn(work: Work): SearchSettings {
  const taken = work.searches.map((search) => methodOf(roadQuery(work, search)));
  return withMethod(roadSearch(), RIVALS.find((id) => !taken.includes(id)) ?? "none");
}

export function methodChoice(editor: WorkEditor, search: SearchSettings, index: number): TemplateResult {
  const options = METHODS.map(({ id, name }) => [id, name] as const);
  const current = methodOf(roadQuery(editor.work, search));
  return choice("Поиск", options, current, (id) => editor.editSearch(index, withMethod(search, id)));
}

/** The straight line's speed, and with `hasWeight` the coefficient w too, where the search has a use for them. */
export function estimateFields(editor: WorkEditor, roads: RoadsHandle, index: number, hasWeight: boolean): unknown {
  const { work } = editor;
  const search = work.searches[index] as SearchSettings;
  const { heuristic, measure } = roadQuery(work, search);
  const { origin, topSpeed } = roads.summary();
  const hasSpeed = heuristic === "straight" && measure !== "metres" && origin.hasTime;
  const setSpeed = (text: string): void => {
    const speed = readNumber(text);
    if (speed < SPEEDS.least || speed > SPEEDS.most) {
      throw new InputError(`Скорость может быть от ${SPEEDS.least} до ${SPEEDS.most} км/ч.`);
    }
    editor.editSearch(index, { speed }, "speed");
  };
  const setWeight = (weight: number): void => {
    // A trip of no length costs nothing, and the engine refuses in it what it would refuse in any.
    roads.trip({ start: work.start, goal: work.start, heuristic: "straight", weight });
    editor.editSearch(index, { weight }, "weight");
  };
  return html`<div class="lab-fields">
    ${hasSpeed ? numberField("Скорость по прямой, км/ч", search.speed ?? topSpeed, setSpeed) : nothing}
    ${hasWeight && heuristic !== "none" ? weightField(search.weight, setWeight) : nothing}
  </div>`;
}

/** Only where the network's file has both numbers for a street. */
export function measureChoice(editor: WorkEditor, { origin }: RoadsSummary): unknown {
  if (!origin.hasLength || !(origin.hasTime || origin.hasWeight)) return nothing;
  const options = [
    [undefined, origin.hasTime ? "Быстрее: минуты" : "По весу рёбер"],
    ["metres", "Короче: километры"],
  ] as const;
  const current = editor.work.measure === "metres" ? "metres" : undefined;
  return segmented("Какой маршрут лучше", options, current, (measure) => editor.edit({ measure }));
}

/** Other generated cities, by their numbers. */
@customElement("hp-lab-city-form")
export class CityForm extends LabPart {
  @state() private typed: string | undefined;
  @state() private complaint = "";

  protected override render(): TemplateResult {
    const text = this.typed ?? String(citySeed(this.editor.work.text) ?? CITY_SEED);
    return html`<fieldset><legend>Другой город</legend>
      <div class="lab-fields"><label class="lab-field"><span>Номер города</span>
        <input type="text" inputmode="numeric" autocomplete="off" .value=${live(text)}
          @input=${(event: Event) => (this.typed = (event.target as HTMLInputElement).value)} /></label></div>
      <div class="lab-row">
        ${button("Город с этим номером", () => this.open(text))}${button("Случайный город", () => this.open(String(randomBelow(1_000_000))))}
      </div>
      <p class="bad small" role="status">${this.complaint}</p>
    </fieldset>`;
  }

  /** The new city takes over the open one's searches. */
  private open(typed: string): void {
    const { editor } = this;
    const seed = citySeed(`city ${typed.replace(/\s/g, "")}`);
    this.complaint = seed === undefined ? `Номер города — целое число от 0 до ${number(LARGEST_CITY)}.` : "";
    if (seed === undefined) return;
    const { searches, measure } = editor.work;
    this.typed = undefined;
    editor.attempt(() => editor.add({ ...cityWork(seed), searches, measure }, { name: `Город № ${seed}` }));
  }
}
