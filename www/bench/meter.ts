import type { Browser, CDPSession, Page } from "@playwright/test";
import { writeCode } from "../src/works/link";
import { newWork } from "../src/works/work";
import { openTab } from "./tab";

/** Reads how long a tab's main thread has worked. */
export class Meter {
  constructor(
    readonly tab: Page,
    private readonly devtools: CDPSession,
  ) {}

  async measure(input: () => Promise<unknown>): Promise<number> {
    const before = await this.busyMs();
    await input();
    await this.settle();
    return (await this.busyMs()) - before;
  }

  /** Moves the mouse with its button held. Playwright's own move would run a script in the page, to watch for a native drag. */
  async dragTo(x: number, y: number): Promise<void> {
    await this.devtools.send("Input.dispatchMouseEvent", { type: "mouseMoved", x, y, button: "left", buttons: 1 });
  }

  /** A new picture is painted a frame after it learns that it is in view, and sliced work goes on until idle. */
  async settle(): Promise<void> {
    await this.tab.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1000 }));
    });
  }

  private async busyMs(): Promise<number> {
    const { metrics } = await this.devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  }
}

export async function openMeter(browser: Browser, slowdown: number, beforeLoad?: () => void): Promise<Meter> {
  const tab = await openTab(browser, beforeLoad);
  const devtools = await tab.context().newCDPSession(tab);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return new Meter(tab, devtools);
}

export async function visit(meter: Meter, address: string, ready: string): Promise<void> {
  await meter.tab.evaluate((address) => location.assign(address), address);
  await meter.tab.locator(ready).first().waitFor();
  await meter.settle();
}

/** Opens a generated map, and waits for its search from corner to corner and for its audit. */
export async function openLab(meter: Meter, side: number): Promise<void> {
  const text = await meter.tab.evaluate(
    (side) => window.honestPath.generateMap({ seed: 41, rows: side, cols: side }),
    side,
  );
  const code = await writeCode(newWork("map", text, 0, side * side - 1));
  await visit(meter, `#/lab?${code}`, ".lab-verdict:has-text('допустима')");
}
