import { expect, LAPTOP, open, PHONE, skipWithoutChromium, test } from "../../../../tests/support";
import { openExample, openLab, press, sharedLink } from "../../../../tests/support/lab";

test("a first visit is mostly the picture, with at most 15 controls", async ({ page }) => {
  for (const { viewport } of [PHONE, LAPTOP]) {
    await page.setViewportSize(viewport);
    await open(page, "#/lab");
    await expect(page.locator(".score")).toContainText("цена 46");
    expect(await page.locator("main :is(button, select, input, textarea, a):visible").count()).toBeLessThanOrEqual(15);
    const { width, height } = await page.locator("canvas").boundingBox();
    expect(Math.min(width, height) / Math.min(viewport.width, viewport.height)).toBeGreaterThan(0.85);
  }
});

test("an empty graph is drawn on, a refused name is put back, and a deleted goal is told of", async ({ page }) => {
  await openExample(page, "Пустой граф");
  await press(page, "Новая вершина");
  await page.getByLabel("Имя").fill("школа");
  await page.getByLabel("Имя").blur();
  await page.getByLabel("Имя").focus();
  await page.keyboard.press("End");
  for (const _ of "школа") await page.keyboard.press("Backspace");
  await page.keyboard.type("s");
  await expect(page.locator(".lab-inspector")).toContainText("Это имя занято. Пока остаётся «школа».");
  await expect(page.locator("hp-graph .vertex")).toHaveText(["s", "t", "школа"]);
  await press(page, "Вершина t");
  await press(page, "Удалить");
  await expect(page.locator(".lab-notice")).toContainText("«t» была целью. Теперь цель — «школа»");
});

test("moving Romania's goal keeps h honest, and its link has its name", async ({ page, browser }) => {
  await openExample(page, "Румыния");
  await press(page, "Вершина Крайова");
  await press(page, "Цель");
  await expect(page.locator(".score")).toContainText("цена 366");
  await expect(page.locator(".lab-verdict")).toHaveText(/✓ допустима\s+✓ согласована/);
  await expect(page.getByLabel("Граф текстом")).toHaveValue(/h\(Арад\) = [12]\d\d;.*h\(Крайова\) = 0;/s);
  const friend = await browser.newPage();
  await friend.goto(await sharedLink(page));
  await expect(friend.locator(".lab-name")).toHaveText("Румыния");
  await friend.close();
});

test("the range of h takes w into account", async ({ page }) => {
  await openLab(page, { kind: "graph", text: "s -> a 1; a -> t 4; h(s) = 1", goal: 2, searches: [{ weight: 3 }] });
  await press(page, "Вершина a");
  await expect(page.locator(".lab-range")).toContainText(/0 ≤ 3·h\(a\) ≤ 4.*4 \/ 3 ≈ 1,33.*2 ≤ 3·h\(a\) ≤ 4/s);
});

test("printing says how many pages it will be, and the sheet has the name and the path", async ({ page }) => {
  skipWithoutChromium();
  await page.addInitScript(() => (window.print = () => {}));
  for (const [name, button] of [
    ["По кругу", "Печатать первые 2"],
    ["Долина", /^Печатать( все)?$/],
  ] as const) {
    await openExample(page, name);
    await page.getByLabel("Таблица поиска").check();
    await press(page, "Распечатать…");
    const told = Number(/\d+/.exec(await page.getByText("Таблица займёт").innerText()));
    await page.getByRole("button", { name: button }).click();
    await expect(page.locator(".lab-printout header")).toContainText(name === "Долина" ? /Долина.*Путь: \d+ →/s : name);
    const pages = (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type\s*\/Page\b/g);
    expect([told > 2, pages.length]).toEqual([true, name === "Долина" ? told : 2]);
  }
});
