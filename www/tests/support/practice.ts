import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";

export interface PinnedTask {
  kind: string;
  variant: number;
  given: number[];
  figure: string;
  questions: [topic: string, numbers: number[], key: string][];
}

/** Pinned by the native tests, so solving them here shows that WebAssembly makes the same tasks. */
export const PINNED: PinnedTask[] = JSON.parse(
  readFileSync(new URL("../../../crates/course/tests/fixtures/practice.json", import.meta.url), "utf8"),
).tasks;

export function pinned(kind: string, variant: number): PinnedTask {
  return PINNED.find((task) => task.kind === kind && task.variant === variant) as PinnedTask;
}

const BRUSHES = { "#": "гора", f: "лес", s: "болото" };

/** Answers one question through its own controls, with the key or with a wrong reply. */
export async function answer(
  page: Page,
  task: PinnedTask,
  index: number,
  isRight: boolean,
  how: "click" | "tap" = "click",
) {
  const [topic, numbers, key] = task.questions[index];
  const root = page.locator("hp-task > .task");
  const press = (target: Locator, position?) => target[how]({ position });
  const check = () => press(root.getByRole("button", { name: "Проверить" }));
  const other = Number(key) === 0 ? 1 : 0;
  const choice = isRight ? Number(key) : other;
  if (topic.startsWith("heap")) {
    const slot = isRight ? choice : [1, 2, 3].find((slot) => slot !== Number(key) && slot !== numbers[0]);
    await press(
      slot === numbers[0]
        ? root.getByText("Оставить на месте")
        : root.locator(`${index % 2 ? ".array" : ".tree"} button`).nth(slot),
    );
  } else if (topic === "classifyAskEdge" || topic === "classifyAskVertex") {
    await press(root.locator(topic === "classifyAskEdge" ? "button.weight" : "button.vertex").nth(choice));
  } else if (topic === "closedAsk") {
    for (const [vertex, h] of key.split(";").entries())
      await root
        .locator("input")
        .nth(vertex)
        .fill(isRight ? h : "1");
    await check();
  } else if (topic === "weightAsk") {
    const rows = key.split("\n");
    for (const [row, letters] of (isRight ? rows : []).entries()) {
      for (const { 0: letter, index: col } of letters.matchAll(/[^.]/g)) {
        await press(root.getByRole("button", { name: BRUSHES[letter] }));
        const { width, height } = await root.locator("canvas").boundingBox();
        await press(root.locator("canvas"), {
          x: ((col + 0.5) * width) / letters.length,
          y: ((row + 0.5) * height) / rows.length,
        });
      }
    }
    await check();
  } else if (await root.locator(".options").count()) {
    await press(root.locator(".options button").nth(choice));
  } else {
    await root
      .getByLabel("Ответ")
      .fill(
        (isRight
          ? key
          : String(Number(key) * (topic === "boundAskCost" || topic === "keyAskMultiplier" ? 0.5 : 2) + 1)
        ).replace(".", ","),
      );
    await check();
  }
}

export async function solve(page: Page, task: PinnedTask, how: "click" | "tap" = "click") {
  await expect(page.locator("hp-task .ask")).toBeVisible();
  for (const index of task.questions.keys()) await answer(page, task, index, true, how);
  await expect(page.locator("hp-task")).toHaveAttribute("data-solved");
}

/** Two presses at one point, 120 ms apart by the page's own clock, whatever has come there meanwhile. */
export async function doubleTap(target: Locator) {
  await target.click({ trial: true });
  await target.evaluate(async (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const at = { clientX: left + width / 2, clientY: top + height / 2, bubbles: true, cancelable: true };
    const tap = () => {
      const hit = document.elementFromPoint(at.clientX, at.clientY);
      hit.dispatchEvent(new PointerEvent("pointerdown", at));
      hit.dispatchEvent(new MouseEvent("click", at));
    };
    const gap = new Promise((resolve) => setTimeout(resolve, 120));
    tap();
    await gap;
    tap();
  });
}
