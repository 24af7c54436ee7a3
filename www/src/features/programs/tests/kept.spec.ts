import { expect, open, test } from "../../../../tests/support";
import { PATIENTLY } from "../../../../tests/support/python";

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
