import { type MapHandle, type Query, ScenarioHandle, type ScenarioResult, scenarioMapName } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { csvFile, csvRow } from "../../../base/csv";
import { download } from "../../../base/download";
import { counted, EXPANSIONS, number, quoted } from "../../../base/russian";
import { explain, InputError } from "../../../engine/problems";
import type { ChartScene } from "../../../pictures/chart";
import { BUDGET, Job } from "../../../works/job";
import { queriesOf } from "../../../works/searches";
import type { WorkEditor } from "../state/editor";
import { button, jobBar } from "../views/part";
import { searchName } from "../views/settings";

const MOST_DOTS = 2000;
const MOST_LISTED = 5;

/** A Moving AI scenario, run with the first search's settings on the map as it was when the run began. */
export class Scenario {
  /** The text of that map. */
  readonly mapText: string;
  private readonly name: string;
  private readonly mapName: string;
  private readonly total: number;
  private readonly results: ScenarioResult[] = [];
  private readonly mismatches: ScenarioResult[] = [];
  private readonly job: Job;
  private expanded = 0;
  private complaint = "";
  private chart: { count: number; scene: ChartScene } | undefined;

  constructor(
    private readonly editor: WorkEditor,
    private readonly text: string,
    onChange: () => void,
  ) {
    const { map, work } = editor;
    if (!map) throw new InputError("Это сценарий Moving AI. Сначала открой его карту, файл .map.");
    const handle = ScenarioHandle.open(map as MapHandle, text, queriesOf(work)[0] as Query);
    [this.mapText, this.name, this.total] = [work.text, searchName(work, 0), handle.rowCount];
    this.mapName = quoted(scenarioMapName(text) ?? "");
    this.job = new Job(this.steps(handle), onChange).resume();
  }

  close(): void {
    this.job.abandon();
  }

  /** `run` starts a scenario's text afresh, or with none closes this one. */
  render(run: (text?: string) => void): TemplateResult {
    const { results, mismatches, job, editor } = this;
    const mismatch = ({ line, start, goal, cost, published }: ScenarioResult): TemplateResult => {
      const show = (): unknown => editor.attempt(() => editor.edit({ start, goal, diagonal: true }));
      return html`<li>${button(`Строка ${line}`, show, "link")}: в файле ${length(published)}, у поиска ${length(cost)}</li>`;
    };
    return html`<section class="lab-scenario" aria-label="Сценарий">
      <h2>Сценарий Moving AI</h2>
      <p class="muted small">${this.name}; восемь направлений. Сценарий написан для карты ${this.mapName}.
        ${mismatches.length > 0 ? "Если открыта другая, длины не совпадут." : nothing}</p>
      ${job.state === "done" ? nothing : jobBar(job, "Идёт проверка…")}
      <p role=${job.state === "running" ? nothing : "status"}>Проверено строк: ${number(results.length)} из ${number(this.total)}.
        Длина совпала с опубликованной (с точностью 0,01): <b class="good">${number(results.length - mismatches.length)}</b>,
        не совпала: <b class=${mismatches.length > 0 ? "bad" : ""}>${number(mismatches.length)}</b>.
        Всего ${counted(this.expanded, EXPANSIONS)}. <span class="bad">${this.complaint}</span></p>
      <ul>${mismatches.slice(0, MOST_LISTED).map(mismatch)}</ul>
      <hp-chart .scene=${this.scene()} label="Число раскрытий в зависимости от длины пути"></hp-chart>
      <div class="lab-row">
        ${button("Повторить с нынешними настройками", () => run(this.text))}${button("Результаты (CSV)", () => this.save())}
        ${button("Закрыть сценарий", () => run())}
      </div>
    </section>`;
  }

  private *steps(handle: ScenarioHandle): Generator<number, void> {
    try {
      while (this.results.length < this.total) {
        const result = handle.advance(BUDGET);
        if (result) {
          this.results.push(result);
          this.expanded += result.expanded;
          if (!result.matches) this.mismatches.push(result);
        }
        yield this.results.length / this.total;
      }
    } catch (thrown) {
      // A formula may have no value for one row's goal.
      this.complaint = explain(thrown);
    } finally {
      handle.free();
    }
  }

  private scene(): ChartScene {
    const { results } = this;
    if (this.chart?.count !== results.length) {
      const stride = Math.ceil(this.total / MOST_DOTS);
      const points = results.flatMap(({ published, expanded }, index): [number, number][] =>
        index % stride === 0 && published !== undefined ? [[published, expanded]] : [],
      );
      const series = [{ name: "раскрытия", points, tone: "g", shape: "dots" as const }];
      this.chart = { count: results.length, scene: { series, xLabel: "длина пути" } };
    }
    return this.chart.scene;
  }

  private save(): void {
    const header = csvRow(["строка", "старт", "цель", "длина в файле", "цена пути", "раскрытий", "совпало"]);
    const rows = this.results.map(({ line, start, goal, published, cost, expanded, matches }) =>
      csvRow([line, start, goal, published, cost, expanded, matches ? "да" : "нет"]),
    );
    download("scenario.csv", csvFile([header, ...rows]));
  }
}

function length(value: number | undefined): string {
  return value === undefined ? "пути нет" : number(value);
}
