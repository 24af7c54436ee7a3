import { expect, open, test } from "../../../../tests/support";
import { PATIENTLY } from "../../../../tests/support/python";

test("a program announces its verdict, and in a trial it is nobody's work", async ({ page }) => {
  await open(page, "#/about");
  await page.locator("main").evaluate((main) => {
    addEventListener("task-answer", (event) => main.setAttribute("data-heard", JSON.stringify(event.detail)));
    const task = { source: "program", program: "astar" };
    main.append(Object.assign(document.createElement("hp-task"), { task, trial: true }));
  });
  await page.getByRole("button", { name: "Проверить" }).click();
  await expect(page.locator("main")).toHaveAttribute("data-heard", /"id":"code\/astar".*"solved":false/, PATIENTLY);
  await page.getByRole("button", { name: /^Подсказка 1/ }).click();
  await expect(page.locator(".hint")).toHaveCount(1);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("astar")))).toEqual([]);
});

test("a restore keeps her lines of both copies, and the gap offers each", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("honest-path:growing-program/scale", '{"v":2,"data":["3 / 6"]}'));
  await open(page, "#/lesson-0?all");
  const file = {
    format: "honest-path-backup",
    version: 2,
    values: { "growing-program/scale": '{"v":1,"data":"2 / 4"}' },
  };
  const buffer = Buffer.from(JSON.stringify(file));
  await page.locator("hp-backup input").setInputFiles({ name: "work.json", mimeType: "application/json", buffer });
  await expect(page.locator("hp-backup")).toContainText("Работа из файла добавлена.");
  await expect(page.getByRole("button", { name: /^(2 \/ 4|3 \/ 6)$/ })).toHaveCount(2, PATIENTLY);
});
