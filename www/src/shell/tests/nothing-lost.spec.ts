// A seeded walk that mixes answers and edits with reloads, Back, a second tab, double taps and a full storage.
// After every move the page is held to a plain account of what was done.

import type { Page } from "@playwright/test";
import { clickCell, expect, open, test } from "../../../tests/support";
import { currentWork, openLab, press } from "../../../tests/support/lab";
import { doubleTap, pinned } from "../../../tests/support/practice";

const MOVES = 36;
const TASKS = [pinned("scale", 1), pinned("scale", 17), pinned("key", 1)];
const CELLS = 24;

/** What the student has done to one task. The mark is fixed when the task is first solved. */
class Account {
  question = 0;
  draft: string | undefined;
  hasMissed = false;
  shownHelp = 0;
  help = 0;
  mistakes = 0;
  mark: string | undefined;

  constructor(readonly task: (typeof TASKS)[number]) {}

  get address(): string {
    return `#/practice/${this.task.kind}?variant=${this.task.variant}`;
  }

  get isSolved(): boolean {
    return this.question === this.task.questions.length;
  }

  moveTo(question: number): void {
    Object.assign(this, { question, draft: undefined, hasMissed: false, shownHelp: 0 });
    if (this.isSolved) this.mark ??= [this.mistakes ? "mended" : "clean", "hinted", "seen"][this.help];
  }
}

async function expectAsAccounted(page: Page, account: Account) {
  const exercise = page.locator(`[data-task="${account.task.kind}"]`);
  await expect(page.getByLabel("Вариант", { exact: true })).toHaveValue(String(account.task.variant));
  if (account.isSolved) return expect(page.locator(`.controls .badge.${account.mark}`)).toBeVisible();
  await expect(exercise.getByLabel("Ответ")).toHaveValue(account.draft ?? "");
  await expect(exercise.locator(".hint, .solution")).toHaveCount(account.shownHelp);
}

async function work(page: Page, account: Account, draw: (limit: number) => number) {
  const button = (name: string) => page.getByRole("button", { name });
  const type = async (text: string) => {
    await page.getByLabel("Ответ").fill(text);
    account.draft = text;
  };
  const choice = draw(6);
  if (account.isSolved) {
    await button("Стереть и решить заново").click();
    account.moveTo(0);
  } else if (choice === 0) {
    await type(String(draw(1000)));
  } else if (choice < 3 && account.hasMissed && account.shownHelp < 2) {
    await doubleTap(button(account.shownHelp ? "Показать решение" : "Подсказка"));
    account.help = Math.max(account.help, ++account.shownHelp);
  } else if (choice < 3) {
    await type(String(500_000 + draw(1000)));
    await doubleTap(button("Проверить"));
    account.hasMissed = true;
    account.mistakes++;
  } else {
    await type(account.task.questions[account.question][2]);
    await doubleTap(button("Проверить"));
    account.moveTo(account.question + 1);
  }
}

async function raiseMountain(page: Page, cell: number) {
  const tools = page.getByRole("button", { name: "Рисовать" });
  if ((await tools.getAttribute("aria-expanded")) === "false") await tools.click();
  await press(page, "гора");
  await clickCell(page.locator("hp-grid").first(), cell);
}

function fillStorage(): void {
  for (let size = 1 << 22, count = 0; size >= 1; size >>= 1) {
    try {
      for (;;) localStorage.setItem(`~${count++}`, "x".repeat(size));
    } catch {
      // Then smaller pieces.
    }
  }
}

for (const seed of [1, 2]) {
  test(`walk ${seed} loses nothing and improves no mark`, async ({ page, context }) => {
    test.slow();
    let state = seed * 7919;
    const draw = (limit: number): number => {
      state = (state * 48_271) % 2_147_483_647;
      return state % limit;
    };
    const accounts = TASKS.map((task) => new Account(task));
    const tabs = [page, await context.newPage()];
    await openLab(page, { text: `${".".repeat(CELLS / 3)}\n`.repeat(3).trim() });
    await raiseMountain(page, 1);
    await expect(page).toHaveURL(/\?work=/);
    const lab = new URL(page.url()).hash;
    const mountains = new Set([1]);

    for (let move = 0; move < MOVES; move++) {
      const [tab, account, trouble] = [tabs[draw(2)], accounts[draw(accounts.length)], draw(6)];
      await tab.bringToFront();
      if (draw(6) === 0) {
        const cell = 1 + draw(CELLS - 2);
        await open(tab, lab);
        await raiseMountain(tab, cell);
        mountains.add(cell);
        await (trouble < 3 ? tab.reload() : open(tab, "#/practice"));
        continue;
      }
      await open(tab, account.address);
      await expectAsAccounted(tab, account);
      if (trouble === 0 && !account.isSolved) {
        // The refused draft is warned of, and what is then checked outlasts a reload all the same.
        await tab.evaluate(fillStorage);
        await tab.getByLabel("Ответ").fill("9".repeat(40));
        await expect(tab.locator(".site-notice")).toContainText("не сохраняет");
        await tab.getByLabel("Ответ").fill(String(600_000 + move));
        await tab.keyboard.press("Enter");
        Object.assign(account, { draft: String(600_000 + move), hasMissed: true, mistakes: account.mistakes + 1 });
        await tab.reload();
        await expectAsAccounted(tab, account);
        await expect(tab.locator(".site-notice")).toContainText("не сохраняет");
        await tab.evaluate(() =>
          Object.keys(localStorage)
            .filter((key) => key[0] === "~")
            .map((key) => localStorage.removeItem(key)),
        );
      } else await work(tab, account, draw);
      if (trouble < 2) await tab.reload();
      if (trouble === 2) {
        await open(tab, "#/about");
        await tab.goBack();
      }
      await expectAsAccounted(tab, account);
    }

    const fresh = await context.newPage();
    for (const account of accounts) {
      await open(fresh, account.address);
      await expectAsAccounted(fresh, account);
    }
    await open(fresh, lab);
    const cells = [...(await currentWork(fresh)).text.replaceAll("\n", "")];
    expect(new Set(cells.flatMap((letter, cell) => (letter === "#" ? [cell] : [])))).toEqual(mountains);
    expect(mountains.size).toBeGreaterThan(1);
    expect(accounts.some(({ mark }) => mark && mark !== "clean")).toBe(true);
  });
}
