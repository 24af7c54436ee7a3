import type { EstimateRange, RangeGrade, RangeProperty } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { number, quoted } from "../../base/russian";
import { checkbox } from "../../pictures/controls";
import {
  type Namer,
  tellAdmissibleRange,
  tellConsistentRange,
  tellHighLimit,
  tellLowLimit,
  tellPath,
} from "../../pictures/trace/estimate-range";
import type { Diagnosis } from "../words";
import { textField } from "./table-input";

const NO_VALUE = "none";

export interface RangeInput {
  property: RangeProperty;
  /** The node's name. */
  name: string;
  /** The least value, a tab, and the greatest; or `none`. */
  draft: string;
  onEdit(draft: string): void;
  onSubmit(): void;
}

export function askRange(property: RangeProperty, name: string): string {
  return property === "admissible"
    ? `При каких h(${name}) ≥ 0 оценка в ${name} допустима?`
    : `При каких h(${name}) ≥ 0 условие согласованности выполнено на всех рёбрах, которые входят в ${name} и выходят из неё? Остальные h не меняются, а в цели h = 0.`;
}

export function rangeInput({ property, name, draft, onEdit, onSubmit }: RangeInput): TemplateResult {
  const isNone = draft === NO_VALUE;
  const [low = "", high = ""] = isNone ? [] : draft.split("\t");
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  const isAdmissible = property === "admissible";
  return html`
    <form class="range-input" @submit=${submit}>
      <span class="ends">
        ${isAdmissible ? "0" : textField("Наименьшее значение", low, (low) => onEdit(`${low}\t${high}`), "decimal")}
        <span>≤ h(${name}) ≤</span>
        ${textField("Наибольшее значение", high, (high) => onEdit(`${low}\t${high}`), "decimal")}
        <button type="button" aria-label="Верхней границы нет" @click=${() => onEdit(`${low}\t∞`)}>∞</button>
      </span>
      ${isAdmissible ? nothing : checkbox("таких значений нет", isNone, (checked) => onEdit(checked ? NO_VALUE : ""))}
      <button class="primary">Проверить</button>
    </form>
  `;
}

export function tellRangeGrade(
  range: EstimateRange,
  property: RangeProperty,
  grade: RangeGrade,
  name: Namer,
): Diagnosis {
  const h = `h(${name(range.node)})`;
  const isAdmissible = property === "admissible";
  const wrong = (message: string, belief?: string): Diagnosis => ({ message, belief });
  switch (grade.kind) {
    case "right":
      return { message: (isAdmissible ? tellAdmissibleRange : tellConsistentRange)(range, name) };
    case "unreadable":
      return {
        message: grade.text ? `Не получается прочитать ${quoted(grade.text)} как число.` : "Поле пустое: впиши число.",
      };
    case "highTooHigh": {
      const claim = grade.given === undefined ? "Верхняя граница есть." : `${h} = ${number(grade.given)} не подходит.`;
      const belief = isAdmissible
        ? "для допустимости достаточно проверить соседние рёбра"
        : "допустимая оценка обязательно согласована";
      const isMixedUp = grade.isOtherProperty && grade.given !== undefined;
      return wrong(`${claim} ${tellUpperEnd(range, property, name)}`, isMixedUp ? belief : undefined);
    }
    case "highTooLow":
      return isAdmissible
        ? wrong(
            `Можно и больше: пути из ${name(range.node)} до цели ценой ${number(grade.given)} или меньше нет.`,
            grade.isOtherProperty ? "допустимость и согласованность — одно и то же" : undefined,
          )
        : wrong(`Верхняя граница выше: при ${h} = ${number(grade.given)} у каждого исходящего ребра ещё есть запас.`);
    case "lowTooLow":
      return range.low
        ? wrong(
            `${h} = ${number(grade.given)} не подходит. ${tellLowLimit(range.node, range.low, name)}`,
            grade.given === 0 ? "уменьшать h всегда безопасно" : undefined,
          )
        : wrong("В этой задаче оценка не бывает меньше нуля.");
    case "lowTooHigh":
      return wrong(`Нижняя граница ниже: при ${h} = ${number(grade.given)} у каждого входящего ребра ещё есть запас.`);
    case "notEmpty":
      return wrong("Подходящие значения есть. Выпиши неравенство для каждого входящего и исходящего ребра.");
    case "empty":
      return wrong("Обе границы найдены верно, но нижняя оказалась выше верхней. Есть ли между ними хоть одно число?");
  }
}

function tellUpperEnd(range: EstimateRange, property: RangeProperty, name: Namer): string {
  if (property === "consistent" && range.high) return tellHighLimit(range.node, range.high, name);
  if (range.isGoal) return "В цели оценка должна быть равна нулю.";
  return `Путь ${tellPath(range.path, name)} стоит всего ${number(range.remainder ?? 0)}.`;
}
