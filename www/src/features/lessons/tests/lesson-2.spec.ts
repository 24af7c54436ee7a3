import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import {
  clickCell,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  PROJECTOR,
  skipWithoutChromium,
  test,
  wallFaults,
} from "../../../../tests/support";
import { unfoldAll } from "../../../../tests/support/lesson";

/** One figure alone opens much sooner than the article. */
async function figure(page: Page, id: string) {
  await open(page, `#/embed/lesson-2/${id}`);
  return page.locator(`#${id}`);
}

const button = (within: Locator, name: string | RegExp) => within.getByRole("button", { name, exact: true });
const field = (within: Locator, name: string) => within.getByRole("textbox", { name, exact: true }).first();

async function stepTo(within: Locator, step: number) {
  await within.locator("hp-player").getByRole("slider").fill(String(step));
}

/** The middle of a cell on a canvas that shows a whole map. */
async function cellAt(canvas: Locator, cols: number, cell: number) {
  const size = ((await canvas.boundingBox())?.width ?? 0) / cols;
  return { x: ((cell % cols) + 0.5) * size, y: (Math.floor(cell / cols) + 0.5) * size };
}

test("the parts come in order, and the opening line jumps to the task", async ({ page }) => {
  await open(page, "#/lesson-2");
  await expect(page.locator("article h2")).toHaveText([
    "Как думаешь",
    "На что это похоже",
    "Механизм",
    "Правило",
    /^Разбор 1/,
    /^Разбор 2/,
    "Что ломается без этого",
    "Зачем это в работе",
    "Теперь сам",
  ]);
  await expect(page.locator("article")).not.toContainText(/NaN|не число|undefined/);
  await page.locator("article header a").click();
  await expect(page.getByRole("heading", { name: "Теперь сам" })).toBeInViewport();
});

test("the prediction holds its answer back, and then answers the belief", async ({ page }) => {
  const prediction = await figure(page, "prediction-2");
  await expect(prediction).not.toContainText("Ответ 7");
  await prediction.getByLabel(/потом вернётся/).check();
  await button(prediction, "Проверить прогноз").click();
  await expect(prediction.locator(".reply")).toContainText(/Вернуться он не успеет.*7\s+вместо 4/s);
  await expect(prediction.locator("li").first()).toContainText(/a \(f = 2 \+ 10 =\s+12\)/);
  await field(prediction, "h(a)").fill("2");
  await expect(prediction).toContainText("✓ Ответ 4");
});

test("verdicts, culprits and the answer follow each edit", async ({ page }) => {
  const graph = await figure(page, "overestimate");
  await expect(graph).toContainText(/Ответ 3, а кратчайший путь стоит 2.*Недопустима: в вершине a.*5 >\s+1.*a → t/s);
  await expect(graph.locator(".overestimated")).toHaveText(["a"]);
  await expect(graph.locator(".edge.broken")).toHaveCount(1);
  await field(graph, "h(a)").fill("1,5");
  await expect(graph).toContainText(/Ответ 2.*ничего не доказывает.*Недопустима/s);
  await field(graph, "Вес ребра a → t").fill("1,5");
  await expect(graph).toContainText(/Ответ 2,5.*✓ Допустима.*✓ Согласована/s);
  await expect(graph.locator(".overestimated, .broken")).toHaveCount(0);
  await field(graph, "h(t)").fill("-2");
  await expect(graph).toContainText(/Ответ 3,.*h < 0.*✓ Допустима.*Не согласована/s);
  await field(graph, "Вес ребра s → t").fill("-1");
  await expect(graph.locator(".complaint")).toContainText("отрицательным");
  await button(graph, "Вернуть как было").click();
  await expect(field(graph, "h(a)")).toHaveValue("5");
});

test("a closed set throws away the improvement that reopening takes", async ({ page }) => {
  const search = await figure(page, "reopening");
  await expect(search.locator("li b:first-of-type")).toHaveText(["s", "b", "a", "t"]);
  await stepTo(search, 3);
  await expect(search.locator("li[aria-current]")).toContainText("путь за 2 вместо 3, но она закрыта");
  await expect(search.locator(".vertex.closed")).toHaveText(["s", "a", "b"]);
  await button(search, "С переоткрытием").click();
  await expect(search.locator("li b:first-of-type")).toHaveText(["s", "b", "a", "b", "t"]);
  await expect(search.locator(".vertex.reopened")).toHaveText(["b"]);
  await expect(search).toContainText(/Ответ 5\s— кратчайший, иначе и быть не могло/);
});

test("A* is Dijkstra on reduced costs, and f falls on the negative edge", async ({ page }) => {
  const reduced = await figure(page, "negative-edge");
  const weights = reduced.locator(".panel").nth(1).locator(".weight");
  await expect(weights).toHaveText(["5", "3", "−3", "3"]);
  await expect(reduced.locator(".weight.broken")).toHaveText(["−3"]);
  await expect(reduced.locator("hp-chart")).toContainText(/s: 0\s*a: 5\s*b: 2\s*t: 5/);
  await stepTo(reduced, 5);
  await field(reduced, "h(s)").fill("5");
  await expect(reduced.locator(".story")).toContainText(/потерян на отрицательном ребре a → b.*Ответ 6 вместо 5/s);
  await field(reduced, "h(b)").fill("3");
  await field(reduced, "h(s)").fill("2");
  await expect(weights).toHaveText(["3", "4", "0", "0"]);
  await expect(reduced.locator(".broken")).toHaveCount(0);
  await expect(reduced.locator(".story")).toContainText("Ответ 5 — кратчайший");
  await stepTo(reduced, 2);
  await expect(reduced.locator(".story")).toContainText("A* достаёт a (f = 5), Дейкстра — тоже a (g′ = 3)");
});

test("the proof cancels one term a step, and refuses a false premise", async ({ page }) => {
  const proof = await figure(page, "proof");
  for (const cancelled of [0, 2, 4, 6]) {
    await expect(proof.locator(".cancelled")).toHaveCount(cancelled);
    await button(proof, "Шаг вперёд").click();
  }
  await expect(proof.locator(".story")).toContainText(/6 ≤\s+8\. Это и есть допустимость/);
  await field(proof, "h(t)").fill("1");
  await expect(proof.locator(".story")).toContainText("а не 0");
  await field(proof, "h(b)").fill("0");
  await expect(proof.locator(".story")).toContainText("На ребре a → b неравенство неверно");
});

test("Martelli's graphs double the work with each vertex", async ({ page }) => {
  const martelli = await figure(page, "martelli");
  for (const n of [3, 5, 8, 10]) {
    await martelli.getByRole("slider", { name: "Размер n" }).fill(String(n));
    await expect(martelli.locator(".callout")).toHaveText([String(2 ** (n - 1) + 1), String(n + 1)]);
    await expect(martelli.locator(".story")).toContainText(`v1 раскрыта ${2 ** (n - 2)} раз`);
  }
});

test("without walls the exact answer is Manhattan", async ({ page }) => {
  const walls = await figure(page, "walls");
  await expect(walls.locator(".story")).toContainText("остаток 12, манхэттен = 8");
  const canvas = walls.locator("canvas");
  await canvas.click({ position: await cellAt(canvas, 9, 38) });
  await expect(walls.locator(".story")).toContainText("остаток ∞");
  await walls.getByRole("slider").fill("12");
  await expect(walls.locator(".story")).toContainText("остаток 8, манхэттен = 8. Гор нет");
});

test("the puzzle compares its heuristics, plays, and knows parity", async ({ page }) => {
  const puzzle = await figure(page, "puzzle");
  await expect(puzzle.locator(".work b")).toHaveText(["108", "1072", "17 403"]);
  await expect(puzzle.locator(".story")).toContainText("до конца 18 ходов");
  await stepTo(puzzle, 18);
  await expect(puzzle.locator(".story")).toContainText("Собрано за 18 ходов");
  await expect(puzzle.locator(".astray")).toHaveCount(0);
  await button(puzzle, /^Плитка 8/).press("Enter");
  await expect(puzzle.locator(".story")).toContainText("до конца 1 ход.");
  for (const size of ["3 × 3", "4 × 4", "3 × 3"]) await button(puzzle, size).click();
  await expect(puzzle.locator(".story")).toContainText("до конца 1 ход.");
  await expect(button(puzzle, /^Плитка 1/)).toBeDisabled();
  await button(puzzle, "Поменять 1 и 2").click();
  await expect(puzzle.locator(".story")).toContainText("Решения нет");
  await expect(puzzle.locator(".work b")).toHaveText(["0", "0", "0"]);
});

test("the 15-puzzle stops at its limit, and computes only on screen", async ({ page }) => {
  test.slow();
  await open(page, "#/lesson-2");
  const puzzle = page.locator("#puzzle");
  await page.waitForTimeout(300);
  await expect(puzzle.locator(".work b")).toHaveText(["0…", "0…", "0…"]);
  await button(puzzle, "4 × 4").click();
  await expect(puzzle.locator(".work b").last()).toContainText("предел", { timeout: 60_000 });
  await expect(puzzle).toContainText("900 000 позиций");
  await expect(puzzle.locator(".story")).toContainText("На самом деле до конца");
});

test("landmarks save work, and less when they are dragged to a poor place", async ({ page }) => {
  const landmarks = await figure(page, "landmarks");
  await expect(landmarks.locator(".story")).toContainText(/осталось 30.*h = 10.*h = 30.*на 66% меньше/s);
  const canvas = landmarks.locator("canvas").last();
  for (const [from, to] of [
    [16, 178],
    [0, 179],
  ]) {
    const [sourcePosition, targetPosition] = [await cellAt(canvas, 17, from), await cellAt(canvas, 17, to)];
    await canvas.dragTo(canvas, { sourcePosition, targetPosition });
  }
  await expect(landmarks.locator(".story")).toContainText("с ориентирами h = 10. Раскрытий с ними на 10% меньше");
});

const MISTAKES = {
  squared: [/цена 29.*Недопустима/s, /цена 15.*✓ Согласована/s],
  diagonal: [/цена ≈ 14,41.*Недопустима/s, /цена ≈ 12,07.*✓ Согласована/s],
  "goal-negative": [/цена 3.*✓ Допустима.*Не согласована/s, /цена 2.*✓ Согласована/s],
  "goal-positive": [/цена 1\s+3\sраскрытия.*в цели h = 5/s, /цена 1\s+2\sраскрытия.*✓ Согласована/s],
  closed: [/цена 6.*✓ Допустима.*Не согласована/s, /цена 5.*✓ Согласована/s],
  nested: [/У самого A\* 5\sраскрытий.*ещё 39/s, /5\sраскрытий, и это вся работа/],
  "broken-bound": [/11\sвместо 6: на 83% дороже.*w = 1,5.*цена 11/s, /цена 6/],
  prices: [/цена 3.*Недопустима/s, /цена 2.*✓ Согласована/s],
};

test("each mistake is mended by its switch", async ({ page }) => {
  for (const [id, [broken, mended]] of Object.entries(MISTAKES)) {
    const mistake = await figure(page, id);
    await expect(mistake).toContainText(broken);
    await button(mistake, /Исправлено/).click();
    await expect(mistake).toContainText(mended);
  }
});

/** Answers task 2.1: `true` is «да», and cells are a «нет» with its witness. */
async function answer(task: Locator, claims: (true | number[])[], how: "click" | "tap" = "click") {
  const canvas = task.locator(".task canvas");
  for (const [question, claim] of claims.entries()) {
    await button(task.locator(".claim").nth(question), claim === true ? "да" : "нет")[how]();
    if (claim !== true) await task.locator(".claim .link").nth(question)[how]();
    for (const cell of claim === true ? [] : claim) await canvas[how]({ position: await cellAt(canvas, 6, cell) });
  }
  await button(task, "Проверить")[how]();
}

test("task 2.1 answers each wrong claim with its own numbers", async ({ page }) => {
  const task = await figure(page, "task-2-1");
  const feedback = task.locator(".feedback");
  await answer(task, [true]);
  await expect(task).toHaveAttribute("data-verdict", "unreadable");
  await answer(task, [[2], [], true, true]);
  await expect(task).toHaveAttribute("data-verdict", "wrong");
  await expect(feedback.locator(".finding")).toContainText([/2 ≤\s+6/, "нигде", /2 >\s+1/, /13 → 14/]);
  await answer(task, [true, true, [], [13]]);
  await expect(task).toHaveAttribute("data-verdict", "partly");
  await answer(task, [true, true, [16], [20, 21]]);
  await expect(task).toHaveAttribute("data-verdict", "wrong");
  await expect(feedback.locator(".finding")).toContainText([/4 ≤\s+4/, /20 → 21.*2 ≤\s+1 \+ 4.*обратный шаг/s]);
  await button(task, "Подсказка").click();
  await button(task, "Показать решение").click();
  await expect(task.locator(".solution")).toContainText("путь стоит 8 вместо 6");
  await expectAccessible(page, "#task-2-1");
});

test("task 2.1 gives a tap only to the question that it names", async ({ page }) => {
  const task = await figure(page, "task-2-1");
  const [grid, witnesses] = [task.locator(".task hp-grid"), task.locator(".claim .link:visible")];
  const tagged = () => grid.evaluate(({ scene }) => scene.rings.map(({ label }) => label));
  await answer(task, [true, true, [13], [20, 21]]);
  await expect(task.locator(".prompt")).toContainText("(б) согласована? Укажи клетку, где начинается шаг");
  expect(await tagged()).toEqual(["13", "20", "21"]);
  await clickCell(grid, 13);
  for (const view of ["Оценка (а)", "Оценка (б)"]) await button(task, view).click();
  await expect(task.locator(".prompt")).toContainText("(б) согласована? Теперь укажи, куда");
  await clickCell(grid, 14);
  await button(task, "Проверить").click();
  await expect(task).toHaveAttribute("data-verdict", "right");
  await clickCell(grid, 0);
  await button(task.locator(".claim").nth(2), "нет").click();
  await expect(witnesses).toHaveText(["13", "13 → 14"]);
  await expect(task).toHaveAttribute("data-verdict", "right");
});

test("task 2.1 takes witnesses from the keyboard, shows the harm, and survives a reload", async ({ page }) => {
  const task = await figure(page, "task-2-1");
  const keys = { 2: ["ArrowDown", "Enter"], 3: ["Enter", "ArrowDown", "Enter"] };
  for (const question of [0, 1]) await button(task.locator(".claim").nth(question), "да").press("Enter");
  for (const question of [2, 3] as const) {
    await button(task.locator(".claim").nth(question), "нет").press("Enter");
    for (const key of keys[question]) await task.locator("canvas").press(key);
  }
  await page.reload();
  await button(task, "Проверить").press("Enter");
  await expect(task).toHaveAttribute("data-verdict", "right");
  await expect(task.locator(".feedback")).toContainText(/клетке 6.*шаге 6 → 12/s);
  await expect(task.locator(".evidence")).toContainText(/8 вместо 6.*кратчайший путь ценой 6/s);
  await page.reload();
  await expect(task).toHaveAttribute("data-verdict", "right");
  await expect(task.locator(".claim .link:visible")).toHaveText(["6", "6 → 12"]);
});

test("the lesson is accessible in light and dark", async ({ page }) => {
  test.slow();
  await open(page, "#/lesson-2");
  await unfoldAll(page);
  const prediction = page.locator("#prediction-2");
  await prediction.getByRole("radio").first().check();
  await button(prediction, "Проверить прогноз").click();
  await stepTo(page.locator("#proof"), 2);
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger solves the task, and nothing scrolls sideways", async ({ page }) => {
    await open(page, "#/lesson-2/tasks");
    await unfoldAll(page);
    const task = page.locator("#task-2-1");
    skipWithoutChromium();
    await answer(task, [true, true, [23], [1, 2]], "tap");
    await expect(task).toHaveAttribute("data-verdict", "right");
    await page.getByRole("slider", { name: "Размер n" }).fill("10");
    await expectNoSidewaysScroll(page);
    for (const input of await page.locator("hp-graph input").all()) await input.fill("999999,5");
    await expectNoSidewaysScroll(page);
  });
});

test.describe("on the wall", () => {
  test.use(PROJECTOR);

  async function screenOf(page: Page, id: string) {
    const screens = readFileSync(new URL("../../../../lessons/lesson-2.html", import.meta.url), "utf8").split(
      "data-screen",
    );
    await open(page, `#/lesson-2?present&screen=${screens.findIndex((screen) => screen.includes(` id="${id}"`))}`);
    return page.locator(`.wall #${id}`);
  }

  test("the task holds its answer back, counts hands, and refutes a pupil", async ({ page }) => {
    const task = await screenOf(page, "task-2-1");
    await expect(task.locator(".hands input")).toHaveCount(8);
    await expect(task.locator(".solution, .claim [aria-pressed=true]")).toHaveCount(0);
    const answers: [(true | number[])[], string][] = [
      [[], "unreadable"],
      [[[2], [1, 2], [2], [14, 13]], "wrong"],
      [[true, [20, 21], true, true], "wrong"],
      [[true, true, true, true], "wrong"],
      [[true, true, [2], [21, 20]], "wrong"],
      [[true, true, [23], [21, 20]], "right"],
    ];
    for (const [claims, verdict] of answers) {
      await answer(task, claims);
      await expect(task).toHaveAttribute("data-verdict", verdict);
      expect(await wallFaults(page)).toEqual([]);
    }
  });

  test("what-ifs fit", async ({ page }) => {
    test.slow();
    for (const id of ["prediction-2", "overestimate", "reopening", "negative-edge", "proof"]) {
      const graph = await screenOf(page, id);
      await page.keyboard.press("PageDown");
      await expect(field(graph, "h(a)")).toBeVisible();
      for (const [name, value] of Object.entries({ "h(s)": "250", "h(a)": "100,5", "h(t)": "-12,5" })) {
        await field(graph, name).fill(value);
      }
      const steps = id === "prediction-2" ? 0 : Number(await graph.getByRole("slider").getAttribute("max"));
      for (let step = 0; step <= steps; step++) {
        if (steps > 0) await stepTo(graph, step);
        expect(await wallFaults(page), `${id}, step ${step}`).toEqual([]);
      }
    }
    const puzzle = await screenOf(page, "puzzle");
    await button(puzzle, "4 × 4").click();
    await expect(puzzle).toContainText("Предел", { timeout: 60_000 });
    expect(await wallFaults(page)).toEqual([]);
  });
});
