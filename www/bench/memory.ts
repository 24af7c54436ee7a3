// Wasm memory never shrinks, so its size is the most that the engine has ever held at once.

import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "../build/chromium";
import { writeCode } from "../src/works/link";
import { newWork, PLAIN_SEARCH } from "../src/works/work";
import { type Results, rounded, type Verdict } from "./report";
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

const PAGES = ["#/lesson-1?all", "#/lab", "#/lesson-2?all", "#/practice", "#/teacher"];
/** Compiled code lies in the JavaScript heap, and would grow there as functions get hot. */
const NO_COMPILERS = "--js-flags=--no-lazy-feedback-allocation --no-sparkplug --no-maglev --no-turbofan";
/** The heap also holds the browser's own caches and history. */
const HEAP_ALLOWANCE = 100_000;

export async function measureMemory(): Promise<Results> {
  const options = launchOptions();
  const browser = await chromium.launch({ ...options, args: [...(options.args ?? []), NO_COMPILERS] });
  const verdicts: Verdict[] = [];
  for (const measure of [bytesPerCell, threeSearches, manySearches, manyPageChanges]) {
    const tab = await openTab(browser, exposeEngineMemory);
    verdicts.push(await measure(tab));
    await tab.close();
  }
  await browser.close();
  return { verdicts };
}

export function exposeEngineMemory(): void {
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

/** The lab at its limits, audits included. */
async function threeSearches(tab: Page): Promise<Verdict> {
  const [side, most] = [2048, 700];
  const text = await tab.evaluate((side) => window.honestPath.generateMap({ seed: 41, rows: side, cols: side }), side);
  const cells = text.replaceAll("\n", "");
  const landmarks = Array.from({ length: 8 }, (_, index) =>
    cells.indexOf(".", (index * cells.length) / 8 + index * 250),
  );
  const searches = [0, 1, 3].map((weight) => ({ ...PLAIN_SEARCH, weight }));
  const code = await writeCode({ ...newWork("map", text, 0, cells.length - 1), landmarks, searches });
  await tab.evaluate((code) => location.assign(`#/lab?${code}`), code);
  await tab.locator(".lab-verdict:has-text('допустима')").nth(1).waitFor({ timeout: 300_000 });
  await tab.locator("progress").first().waitFor({ state: "detached", timeout: 300_000 });
  const mebibytes = (await usage(tab)).wasm / 2 ** 20;
  const measure = `three searches with 8 landmarks on ${side}²`;
  return { measure, target: `at most ${most} MiB`, measured: `${rounded(mebibytes)} MiB`, met: mebibytes <= most };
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
  const before = await usage(tab);
  await search(10_000);
  return growth("10,000 searches", before, await usage(tab));
}

/** The browser may hold on to the page that was left last, so each reading is the least over a round of the pages. */
async function manyPageChanges(tab: Page): Promise<Verdict> {
  const read = async (): Promise<Usage> => {
    const readings: Usage[] = [];
    for (const address of PAGES) {
      await visit(tab, address);
      await tab.waitForFunction(() => !document.querySelector(".unbuilt"));
      readings.push(await usage(tab));
    }
    const least = (key: keyof Usage): number => Math.min(...readings.map((reading) => reading[key]));
    return { wasm: least("wasm"), heap: least("heap"), nodes: least("nodes") };
  };
  // Lit keeps each template from its first use on.
  for (let round = 0; round < 2; round++) await read();
  const before = await read();
  for (let change = 0; change < 100 - PAGES.length; change++) await visit(tab, PAGES[change % PAGES.length] ?? "");
  return growth("100 page changes", before, await read());
}

/** Scrolls to the end, because a picture is painted only when it comes into view. */
function visit(tab: Page, address: string): Promise<void> {
  return tab.evaluate(async (address) => {
    location.hash = address;
    for (const share of [0, 0, 0.5, 1]) {
      scrollTo({ top: share * document.documentElement.scrollHeight, behavior: "instant" });
      await new Promise(requestAnimationFrame);
    }
  }, address);
}

function growth(what: string, before: Usage, after: Usage): Verdict {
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
