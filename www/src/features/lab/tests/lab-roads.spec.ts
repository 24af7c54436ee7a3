import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import {
  downloaded,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  test,
} from "../../../../tests/support";
import { currentWork, drag, openLab, pickFiles, press, save, sharedLink } from "../../../../tests/support/lab";

const NODES = [
  [1, 55, 37],
  [2, 55, 37.01],
  [3, 55, 37.02],
  [4, 55.005, 37.01],
].map(([id, lat, lon]) => `<node id="${id}" lat="${lat}" lon="${lon}"/>`);
const way = (id: number, name: string, ...nodes: number[]) =>
  `<way id="${id}">${nodes.map((node) => `<nd ref="${node}"/>`).join("")}<tag k="highway" v="residential"/><tag k="name" v="${name}"/></way>`;
const OSM = `<osm>${NODES.join("")}${way(1, "&lt;b&gt;Школьная", 1, 2, 3)}${way(2, "=Садовая", 2, 4)}</osm>`;

const sentence = (page: Page) => page.locator(".lab-sentence").first();

async function middleOf(page: Page, selector: string) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("in the city an end is dragged, streets are closed, methods are compared, and a link has it all", async ({
  page,
  browser,
}) => {
  await openLab(page);
  await press(page, "Дороги");
  await expect(sentence(page)).toContainText(/Маршрут: .*мин · .*км/);
  const first = await sentence(page).innerText();
  await drag(page, await middleOf(page, "[data-marker=goal]"), await middleOf(page, "hp-roads"));
  await expect(sentence(page)).not.toHaveText(first);
  await press(page, "Отменить правку");
  await expect(sentence(page)).toHaveText(first);

  await press(page, "перекрыть");
  const { x, y } = await middleOf(page, "[data-marker=goal]");
  await page.mouse.move(x + 40, y);
  await page.mouse.down();
  for (const [dx, dy] of [
    [0, 40],
    [-40, 0],
    [0, -40],
    [40, 0],
  ])
    await page.mouse.move(x + dx, y + dy, { steps: 4 });
  await page.mouse.up();
  await expect(page.locator(".lab-why")).toContainText("перекрытыми улицами");
  await press(page, "Отменить правку");
  await expect(sentence(page)).toHaveText(first);

  await press(page, "Сравнить с другим поиском");
  await page.getByLabel("Скорость по прямой").fill("10");
  await expect(page.locator(".lab-verdict")).toHaveText([/✗ недопустима/, /✓ допустима/]);
  await expect(page.locator(".lab-why")).toContainText("Есть маршрут лучше");
  const friend = await browser.newPage();
  await friend.goto(await sharedLink(page));
  await expect(friend.locator(".lab-sentence")).toHaveText(await page.locator(".lab-sentence").allInnerTexts());
  await friend.close();
  expect((await save(page, "Картинка (PNG)")).subarray(1, 4).toString()).toBe("PNG");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("her own streets outlive a reload, and travel in the work's file and in the backup", async ({
    page,
    browser,
  }) => {
    await openLab(page);
    await pickFiles(page, { "двор.osm.gz": gzipSync(OSM) });
    await expect(page.locator(".lab-legs")).toContainText("<b>Школьная");
    await expect(page.locator("hp-roads")).toContainText("OpenStreetMap");
    await page.reload();
    await expect(page.locator(".lab-name")).toHaveText("двор");
    await expect(sentence(page)).toContainText("Маршрут");
    const said = await sentence(page).innerText();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    expect((await save(page, "Перекрёстки (CSV)")).toString()).toMatch(/\r\n2;"37,01";55\r\n.*OpenStreetMap/s);
    const file = await save(page, "Вся работа (JSON)");
    const backup = readFileSync(await (await downloaded(page, () => press(page, "Скачать мою работу"))).path());

    const friend = await browser.newPage();
    await openLab(friend);
    await pickFiles(friend, { "двор.json": file });
    await expect(sentence(friend)).toHaveText(said);
    await friend.close();
    const home = await browser.newPage();
    await open(home, "#/lab");
    await home.locator("hp-backup input[type=file]").setInputFiles({ name: "work.json", mimeType: "", buffer: backup });
    await expect(home.locator("hp-backup")).toContainText(/добавлен/i);
    await press(home, "Дороги");
    await expect(sentence(home)).toHaveText(said);
    await home.close();
  });
});

test("a bad or cancelled road file changes nothing, and a pair of tables opens", async ({ page }) => {
  await openLab(page, { text: ".f" });
  const before = await currentWork(page);
  await pickFiles(page, { "map.osm": OSM.slice(0, -30) });
  await expect(page.getByRole("alert")).toContainText("оборван");
  await page.evaluate((node) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["<osm>", ...Array(140).fill(node.repeat(10_000)), "</osm>"], "big.osm"));
    window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, NODES[0]);
  await page.getByRole("dialog").getByRole("button", { name: "Отменить" }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await currentWork(page)).toEqual(before);
  await pickFiles(page, { "e.csv": "from,to\na,b\nb,c", "n.csv": "id,lat,lon\na,55,37\nb,55,37.01\nc,55.01,37.01" });
  await expect(sentence(page)).toContainText("км");
});
