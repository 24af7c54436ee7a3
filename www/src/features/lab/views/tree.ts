import type { TreeNode } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { HpElement } from "../../../base/element";
import type { Playback } from "../../../pictures/trace/playback";
import { term } from "../../../pictures/trace/terms";

const MOST_PATHS = 80;

interface Tree {
  nodes: TreeNode[];
  children: number[][];
  /** The steps of the expansions, in order. */
  expansions: Uint32Array;
  /** The found path, as indices of `nodes`. */
  found: Set<number>;
  isCut: boolean;
}

/** The tree of a tree search. Paths yet to be queued keep their places unseen, so that nothing moves. */
@customElement("hp-lab-tree")
export class SearchTree extends HpElement {
  @property({ attribute: false }) playback!: Playback;
  @property({ type: Number }) step = 0;
  @property() name = "";

  protected override render(): TemplateResult {
    const tree = this.memo("tree", [this.playback], () => treeOf(this.playback));
    return html`<div class="lab-tree" role="region" aria-label="Дерево: ${this.name}" tabindex="0"><ul>${this.branch(tree, 0)}</ul></div>
      <p class="muted small">Дерево поиска: каждый узел — путь от старта, число в кружке — номер раскрытия.
        ${tree.isCut ? `Показаны первые ${MOST_PATHS} путей.` : ""}</p>`;
  }

  protected override updated(): void {
    const box = this.querySelector(".lab-tree") as HTMLElement;
    const shown = (box.querySelector(".focus") ?? box.querySelector(".vertex"))?.getBoundingClientRect();
    const { left, right, top, bottom } = box.getBoundingClientRect();
    if (shown && (shown.left < left || shown.right > right || shown.top < top || shown.bottom > bottom)) {
      box.scrollBy(shown.left - (left + right) / 2, shown.top - (top + bottom) / 2);
    }
  }

  private branch(tree: Tree, index: number): TemplateResult {
    const { playback, step } = this;
    const { node, g, f, queuedAt, expandedAt = Number.POSITIVE_INFINITY } = tree.nodes[index] as TreeNode;
    const isEnd = step >= playback.lastStep;
    const rank = expandedAt <= step ? tree.expansions.indexOf(expandedAt) + 1 : undefined;
    const isCurrent = !isEnd && rank !== undefined && (tree.expansions[rank] ?? Number.POSITIVE_INFINITY) > step;
    const letter = playback.facts.letter;
    const children = tree.children[index] ?? [];
    const looks = { unseen: queuedAt > step, grown: expandedAt < step, found: isEnd && tree.found.has(index) };
    return html`<li class=${classMap(looks)}>
      <div class="lab-tree-node">
        <span class="vertex ${rank ? "closed" : "open"} ${isCurrent ? "focus" : ""} ${node === playback.query.goal ? "goal" : ""}">${playback.name(node)}</span>
        ${letter ? term(letter, f) : term("g", g)}${rank ? html`<b title="номер раскрытия">${rank}</b>` : nothing}
      </div>
      ${children.length > 0 ? html`<ul>${children.map((child) => this.branch(tree, child))}</ul>` : nothing}
    </li>`;
  }
}

function treeOf({ run, outcome }: Playback): Tree {
  const all = run.treeNodes(MOST_PATHS + 1);
  const nodes = all.slice(0, MOST_PATHS);
  const children = nodes.map((): number[] => []);
  for (const [index, { parent }] of nodes.entries()) children[parent ?? -1]?.push(index);
  const found = new Set<number>();
  let candidates = [0];
  for (const node of outcome.path) {
    const index = candidates.find((index) => nodes[index]?.node === node);
    if (index === undefined) break;
    found.add(index);
    candidates = children[index] ?? [];
  }
  return { nodes, children, found, expansions: run.stepsOf("expanded"), isCut: all.length > MOST_PATHS };
}
