import type { Page } from "@playwright/test";

/** What is wrong with the projector's current screen: anything that sticks out, overlaps or is too small to read. */
export async function wallFaults(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const faults = new Set<string>();
    const wall = document.querySelector(".wall") as HTMLElement;
    const top = wall.querySelector("h1")?.getBoundingClientRect().bottom ?? 0;
    const bottom = document.querySelector(".remote")?.getBoundingClientRect().top ?? 0;
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.add("the page scrolls");
    const parts = [...wall.querySelectorAll("[data-screen] > *")];
    for (const element of wall.querySelectorAll("[data-screen] *")) {
      const box = element.getBoundingClientRect();
      if (box.width * box.height === 0 || !element.checkVisibility() || element.closest(".upcoming")) continue;
      const name = `${element.localName}.${element.getAttribute("class") ?? ""} «${element.textContent?.trim().slice(0, 30)}»`;
      // A figure that is too tall for its place spills over the text before it.
      const before = parts[parts.findIndex((part) => part.contains(element)) - 1];
      const ceiling = before ? before.getBoundingClientRect().bottom : top;
      const excess = Math.max(ceiling - box.top - 4, box.bottom - bottom, -box.left, box.right - innerWidth);
      if (excess > 1) faults.add(`${name} sticks out by ${Math.round(excess)} px`);
      const hasText = [...element.childNodes].some(
        (node) => node.nodeType === Node.TEXT_NODE && node.textContent?.trim(),
      );
      if (!(hasText || element.localName === "canvas") || element.closest("button, a, label, select, nav")) continue;
      const scale = element instanceof SVGGraphicsElement ? (element.getScreenCTM()?.a ?? 1) : 1;
      const size = Number.parseFloat(getComputedStyle(element).fontSize) * scale;
      if (size < (24 * innerHeight) / 768 - 0.1) faults.add(`${name} is ${size.toFixed(1)} px`);
    }
    return [...faults].slice(0, 4);
  });
}

/** Presses a key until the address stops changing, and returns every address visited. */
export async function walk(page: Page, key: string, visit: (address: string) => Promise<void> = async () => {}) {
  const addresses: string[] = [];
  for (;;) {
    const address = await page.evaluate(() => location.hash);
    if (address === addresses.at(-1)) return addresses;
    addresses.push(address);
    await visit(address);
    await page.keyboard.press(key);
  }
}
