import { RoadReaderHandle } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { nextTask } from "../../../base/next-task";
import { HOW_TO_EXPORT, looksLikeRoads, readRoads } from "../../../engine/roads";
import type { Work } from "../../../works/work";
import type { WorkEditor } from "../state/editor";
import { button } from "../views/part";
import { filesCarried, keepNetwork } from "./networks";
import { handOver, Reading } from "./reading";
import { roadsWork } from "./work";

const HEAD_LENGTH = 2048;

/** Makes a work of road files. Until they are read whole nothing is stored, and the open work stays. */
export class RoadImporter {
  private reading: Reading | undefined;

  constructor(
    private readonly editor: WorkEditor,
    private readonly redraw: () => void,
  ) {}

  /** Opens the files if they can only be meant as roads, and tells whether they can. */
  async takes(files: readonly Blob[]): Promise<boolean> {
    const isMeant = (await Promise.all(files.map(looksLikeRoads))).includes(true);
    if (isMeant) await this.read(files);
    return isMeant;
  }

  async takesText(text: string): Promise<boolean> {
    const isMeant = RoadReaderHandle.takes(text.slice(0, HEAD_LENGTH));
    if (isMeant) await this.read([new Blob([text])]);
    return isMeant;
  }

  /** Likewise for the file of a work that carries its network. */
  async takesSaved(work: Work, fileText: string, name?: string): Promise<boolean> {
    const files = work.kind === "roads" ? filesCarried(fileText) : undefined;
    if (files) await this.read(files, name, work);
    return files !== undefined;
  }

  private async read(files: readonly Blob[], name = nameOf(files), saved?: Work): Promise<void> {
    this.cancel();
    const reading = new Reading(this.redraw);
    this.reading = reading;
    this.redraw();
    try {
      const { roads, source } = await readRoads([...files], reading);
      // Building the network cannot be interrupted, and a press of «Отменить» during it is heard only now.
      await nextTask();
      if (reading.signal.aborted) return roads.free();
      this.reading = undefined;
      this.redraw();
      const text = await keepNetwork(source);
      const work = saved ? { ...saved, text } : roadsWork(text, roads);
      handOver(text, roads);
      await this.editor.add(work, { name });
    } catch (thrown) {
      if (!reading.signal.aborted) throw thrown;
    } finally {
      if (this.reading === reading) this.reading = undefined;
      this.redraw();
    }
  }

  cancel(): void {
    this.reading?.cancel();
  }

  progress(): unknown {
    return this.reading?.render() ?? nothing;
  }
}

/** How to get the streets round one's school. `choose` brings up the file picker. */
export function roadsForm(isOpen: boolean, choose: () => void): TemplateResult {
  return html`<details class="lab-roads-form" ?open=${isOpen}>
    <summary>Улицы вокруг твоей школы</summary>
    <ol>${HOW_TO_EXPORT.map((line) => html`<li>${line}</li>`)}</ol>
    ${button("Выбрать файл с дорогами", choose)}
    <p class="small muted">Подойдут и два файла сразу: таблица узлов с координатами и таблица рёбер или DIMACS <code>.gr</code>
      с <code>.co</code>.</p>
  </details>`;
}

function nameOf([first]: readonly Blob[]): string | undefined {
  return (first instanceof File && first.name.replace(/(\.[a-z]{2,3})?(\.gz)?$/i, "")) || undefined;
}
