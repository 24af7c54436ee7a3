import { isScenario, type Reading } from "astar-wasm";
import { InputError } from "../../../engine/problems";
import { readText } from "../../../engine/readings";
import { tellDifference, tellReading } from "../../../engine/readings/words";
import { findCode } from "../../../works/link";
import { Opener, type OpenerHost, type Source } from "../../../works/opener";
import { isWorkFile, newWork, PLAIN_SEARCH, readWorkFile, type Work } from "../../../works/work";
import type { RoadImporter } from "../roads/importer";
import type { WorkEditor } from "../state/editor";
import { type Offer, showAnswer } from "./answer";

/** A browser takes seconds to lay out a field with a much longer text. */
const LONGEST_DRAFT = 30_000;
const NO_ANSWER =
  "Здесь не нашлось ни пути, ни его цены. Путь — это клетки, [(0, 0), (0, 1)] или 0 1 21, ходы RRDD или вершины S -> A -> G.";

interface LabPage {
  roads: RoadImporter;
  runScenario(text: string): void;
  /** Brings up the form, with its refusal or its question. */
  showForm(): void;
  onChange(): void;
}

/** Takes whatever is pasted, dropped or picked in the lab: a link, a saved work, a scenario, a path, a map, a graph or roads. */
export class Importer implements OpenerHost {
  readonly opener = new Opener(this);

  constructor(
    private readonly editor: WorkEditor,
    private readonly page: LabPage,
  ) {}

  onChange(): void {
    this.page.onChange();
  }

  takesFiles(files: readonly File[]): Promise<boolean> {
    return this.page.roads.takes(files);
  }

  async takes(text: string, name?: string): Promise<boolean> {
    const code = findCode(text);
    if (code) await this.editor.addLink(code);
    else if (isWorkFile(text)) await this.openSaved(text, name);
    else if (isScenario(text)) this.page.runScenario(text);
    else return (await this.page.roads.takesText(text)) || this.takeAnswer(text, false);
    return true;
  }

  /** What was dropped or pasted on the page. If it needs mending or a choice, the form comes up with it. */
  async take(given: string | readonly File[]): Promise<boolean> {
    const { opener } = this;
    const isOpened = await (typeof given === "string" ? opener.text(given) : opener.files(given));
    if (isOpened) return true;
    if (typeof given === "string" && given.length <= LONGEST_DRAFT) opener.draft = given;
    this.page.showForm();
    return false;
  }

  /** Judges a text that the user says is her program's path or cost. */
  checkAnswer(text: string): Promise<boolean> {
    return this.opener.attempt(() => {
      if (!this.takeAnswer(text, true)) throw new InputError(NO_ANSWER);
      return true;
    });
  }

  async open(reading: Reading, source: Source): Promise<void> {
    await this.editor.add(workOf(reading), { name: source.name });
    this.tell(reading, source);
  }

  private async openSaved(text: string, name?: string): Promise<void> {
    const work = readWorkFile(text);
    if (!(await this.page.roads.takesSaved(work, text, name))) await this.editor.add(work, { name });
  }

  private ask(source: Source): void {
    void this.opener.offer(source);
    this.page.showForm();
  }

  private takeAnswer(text: string, isAnnounced: boolean): boolean {
    if (this.editor.work.kind === "roads") {
      if (isAnnounced) throw new InputError("Путь можно проверить на карте или на графе, а сейчас открыты дороги.");
      return false;
    }
    const { world, work } = this.editor;
    const report = world.judgeAnswer(
      text,
      { start: work.start, goal: work.goal, diagonal: work.diagonal },
      isAnnounced,
    );
    if (!report || (!isAnnounced && isStatement(text))) return false;
    const openAsWork = async (): Promise<void> => {
      const source = (): Source => ({ readings: readText(text) });
      if (!(await this.opener.attempt(() => this.opener.offer(source())))) this.page.showForm();
    };
    const mayBeWork = !isAnnounced && report.paths.length > 0 && text.trim().includes("\n");
    showAnswer(this.editor, report, mayBeWork ? [["Это не путь, а карта или граф", openAsWork]] : []);
    return true;
  }

  /** Another reading takes the place of this one, in the same work. */
  private tell(reading: Reading, source: Source): void {
    const { editor } = this;
    const { list, asks } = source.readings;
    const isOwn = reading.format === "letters" || reading.format === "statements";
    if (isOwn && reading.assumptions.length === 0 && list.length === 1) return;
    const offer = (other: Reading): Offer => {
      const choose = (): void => {
        if (other.needsEnds && !asks)
          this.ask({ ...source, readings: { ...source.readings, list: [other], asks: true } });
        else if (editor.attempt(() => editor.edit(workOf(other)))) this.tell(other, source);
      };
      return [`Иначе: ${uncapitalised(tellDifference(other, list))}`, choose];
    };
    editor.tell({ lines: [tellReading(reading)], offers: list.filter((other) => other !== reading).map(offer) });
  }
}

/** `s -> t = 7` may pass for a path with its cost, but in our own format it is an edge. */
function isStatement(text: string): boolean {
  try {
    return readText(text).list[0]?.format === "statements";
  } catch (thrown) {
    if (thrown instanceof InputError) return false;
    throw thrown;
  }
}

/** A plain A*, whatever was set in the last work. */
function workOf({ kind, text, start, goal, diagonal }: Reading): Work {
  const work = newWork(kind, text, start, goal);
  return diagonal ? { ...work, diagonal, searches: [{ ...PLAIN_SEARCH, heuristic: "octile" }] } : work;
}

function uncapitalised(sentence: string): string {
  return sentence.charAt(0).toLowerCase() + sentence.slice(1);
}
