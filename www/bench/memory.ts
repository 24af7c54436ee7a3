// Wasm memory never shrinks, so its size is the most that the engine has ever held at once.

import type { Browser, Page } from "@playwright/test";
import { type Findings, rounded, type Verdict } from "./report";
import { openTab } from "./tab";

declare global {
  interface Window {
    engineMemory: WebAssembly.Memory;
  }
}

interface Usage {
  wasm: number;
  heap: number;
  nodes: number;
}

const PAGES = ["#/lesson-1", "#/lab", "#/lesson-2", "#/practice", "#/teacher"];
/** The JavaScript heap also holds compiled code, which grows a little as functions get hot. */
const HEAP_ALLOWANCE = 500_000;

export async function measureMemory(browser: Browser): Promise<Findings> {
  const verdicts: Verdict[] = [];
  for (const measure of [bytesPerCell, manySearches, manyPageChanges]) {
    const tab = await openTab(browser, "", exposeEngineMemory);
    verdicts.push(await measure(tab));
    await tab.close();
  }
  return { verdicts };
}

function exposeEngineMemory(): void {
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, _, parameters): Promise<unknown> {
      const result = await Reflect.apply(instantiate, WebAssembly, parameters);
      window.engineMemory = result.instance.exports.memory;
      return result;
    },
  });
}

async function usage(tab: Page): Promise<Usage> {
  const devtools = await tab.context().newCDPSession(tab);
  // The second collection takes what the first one's finalizers let go.
  for (let pass = 0; pass < 2; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes } = await devtools.send("Memory.getDOMCounters");
  await devtools.detach();
  return { wasm: await tab.evaluate(() => window.engineMemory.buffer.byteLength), heap: usedSize, nodes };
}

async function bytesPerCell(tab: Page): Promise<Verdict> {
  const side = 2048;
  const before = await usage(tab);
  await tab.evaluate((side) => {
    const map = window.honestPath.openMap(window.honestPath.generateMap({ seed: 41, rows: side, cols: side }));
    map.search({ start: 0, goal: side * side - 1 });
  }, side);
  const bytes = ((await usage(tab)).wasm - before.wasm) / side ** 2;
  const measure = `peak memory for a ${side}² map and one search`;
  return { measure, target: "at most 32 bytes a cell", measured: `${rounded(bytes)} bytes`, met: bytes <= 32 };
}

async function manySearches(tab: Page): Promise<Verdict> {
  const map = await tab.evaluateHandle(() =>
    window.honestPath.openMap(window.honestPath.generateMap({ seed: 41, rows: 64, cols: 64 })),
  );
  const search = (count: number): Promise<void> =>
    map.evaluate((map, count) => {
      const cells = map.rows * map.cols;
      for (let index = 0; index < count; index++) map.search({ start: (index * 7919) % cells, goal: index % cells });
    }, count);
  await search(100);
  return growth(tab, "10,000 searches", () => search(10_000));
}

/** Each page is scrolled to its end, because figures are made when they come into view. */
async function manyPageChanges(tab: Page): Promise<Verdict> {
  const visit = (count: number): Promise<void> =>
    tab.evaluate(
      async ([pages, count]) => {
        const frame = (): Promise<number> => new Promise(requestAnimationFrame);
        for (let index = 0; index < count; index++) {
          location.hash = pages[index % pages.length] ?? "";
          for (const share of [0, 0, 0.5, 1]) {
            scrollTo({ top: share * document.documentElement.scrollHeight, behavior: "instant" });
            await frame();
          }
        }
      },
      [PAGES, count] as const,
    );
  await visit(4 * PAGES.length);
  return growth(tab, "100 page changes", () => visit(100));
}

async function growth(tab: Page, what: string, work: () => Promise<void>): Promise<Verdict> {
  const before = await usage(tab);
  await work();
  const after = await usage(tab);
  const [wasm, heap, nodes] = [after.wasm - before.wasm, after.heap - before.heap, after.nodes - before.nodes];
  const signed = (value: number): string =>
    value.toLocaleString("en", { signDisplay: "always", maximumFractionDigits: 0 });
  return {
    measure: `memory over ${what}`,
    target: "flat",
    measured: `wasm ${signed(wasm / 1000)} KB, JS heap ${signed(heap / 1000)} KB, DOM nodes ${signed(nodes)}`,
    met: wasm === 0 && heap <= HEAP_ALLOWANCE && nodes <= 0,
  };
}
