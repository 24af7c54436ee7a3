import { expect, type Locator } from "@playwright/test";

/** Python takes seconds to start, and far longer on a busy machine. */
export const PATIENTLY = { timeout: 100_000 };

/** Replaces the text of the editor in `host`, as pasting would. */
export async function typeProgram(host: Locator, source: string): Promise<void> {
  const content = host.locator(".cm-content").first();
  await expect(content).toBeVisible(PATIENTLY);
  await content.focus();
  await content.press("ControlOrMeta+a");
  await content.evaluate((element, text) => {
    const event = new Event("paste", { bubbles: true, cancelable: true });
    element.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
  }, source);
}
