import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "@playwright/test";
import { PAGE_URL } from "../../../tests/support/fixture";
import { PATIENTLY } from "../../../tests/support/python";

const TYPES = { html: "text/html", js: "text/javascript", png: "image/png", webmanifest: "application/manifest+json" };
const STAMP = /stamp: "(\w+)" };/.exec(readFileSync(new URL("python.js", PAGE_URL), "utf8").slice(-100))[1];

/** A school's site with the built files in a folder. `build` stands for a later release, and `lacks` names missing files. */
async function host() {
  const site = { isUp: true, build: STAMP, lacks: [], url: "", server: undefined };
  site.server = createServer((request, response) => {
    if (!site.isUp) return request.destroy();
    const name = request.url.replace(/^\/astar\/|\?.*/g, "") || "index.html";
    const file = new URL(name, PAGE_URL);
    if (site.lacks.includes(name) || !existsSync(file)) return response.writeHead(404).end();
    const body = name.endsWith(".png") ? readFileSync(file) : readFileSync(file, "utf8").replaceAll(STAMP, site.build);
    response.writeHead(200, { "content-type": TYPES[name.split(".").at(-1)] }).end(body);
  }).listen(0, "127.0.0.1");
  await once(site.server, "listening");
  site.url = `http://127.0.0.1:${site.server.address().port}/astar/`;
  return site;
}

const runsPython = async (page) => {
  await page.waitForFunction(() => "honestPath" in window);
  const { message } = await page.evaluate(() => honestPath.checkProgram({ task: "bfs", source: "def find_path(" }));
  expect(message).toContain("SyntaxError");
};

test("a hosted copy reloads offline, with Python once it is used, and an update keeps the pair whole", async ({
  page,
}) => {
  const site = await host();
  const note = page.locator("hp-offline-note");
  const cached = () =>
    page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url.split("/").at(-1)).sort();
    });
  await page.goto(`${site.url}index.html#/about`);
  await expect(note).toContainText("после первого запуска");
  const session = await page.context().newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).data).toContain("standalone");
  await runsPython(page);
  await expect(note).toContainText("вместе с Python", PATIENTLY);

  // The new page is up, but its Python is not yet.
  Object.assign(site, { build: "0123456789ab", lacks: ["python.js"] });
  await Promise.all([page.waitForResponse(/python\.js/), page.reload()]);
  await expect(note).toBeEmpty();
  site.isUp = false;
  await page.goto(`${site.url}#/about`);
  await runsPython(page);
  expect(await cached()).toEqual(["", `python.js?${STAMP}`]);

  Object.assign(site, { isUp: true, lacks: [] });
  await page.reload();
  await expect(note).toContainText("вместе с Python", PATIENTLY);
  expect(await cached()).toEqual(["", "python.js?0123456789ab"]);
  site.server.close();
});

test("the two files alone work, and claim nothing", async ({ page }) => {
  const site = Object.assign(await host(), { lacks: ["honest-path-worker.js"] });
  await page.goto(site.url);
  await expect(page.locator("main h1")).toBeVisible();
  await expect(page.locator("footer")).not.toContainText("без интернета");
  await expect(page.locator("link[rel=manifest]")).toHaveCount(0);
  site.server.close();
});
