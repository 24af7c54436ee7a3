import { chromium } from "@playwright/test";
import { launchOptions } from "../build/chromium";
import type { Session } from "./session";

export async function startChromium(program: string): Promise<Session> {
  const browser = await chromium.launch(launchOptions(program));
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
  let frame = page.mainFrame();
  return {
    async goTo(url): Promise<void> {
      frame = page.mainFrame();
      await page.goto(url);
    },
    async enterFrame(): Promise<void> {
      frame = (await (await page.waitForSelector("iframe")).contentFrame()) ?? frame;
    },
    evaluate: (script, argument) => frame.evaluate(`(${script})(${JSON.stringify(argument)})`),
    click: (selector) => frame.click(selector),
    type: (selector, text) => frame.fill(selector, text),
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
