// The package runs in a frame under scorm-again, an LMS's side of SCORM, on a host that only this test answers for.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type BrowserContext, expect, type FrameLocator, type Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { downloaded, open, test } from "../../../../tests/support";
import { RIGHT } from "../../../../tests/support/classroom";
import { PATIENTLY, typeProgram } from "../../../../tests/support/python";

const LMS = "https://lms.test/";
const RUN_TIME = readFileSync(
  createRequire(import.meta.url)
    .resolve("scorm-again/scorm12")
    .replace(/dist.*/, "dist/scorm12.js"),
  "utf8",
);

/** Like Moodle's, it has the package two frames below the API. */
const player = (cmi: unknown) => `<script>${RUN_TIME}</script><script>
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON(${JSON.stringify(cmi)});
  const commit = API.LMSCommit.bind(API);
  API.LMSCommit = () => {
    if (window.isDown) return "false";
    window.stored = API.renderCMIToJSONObject().cmi;
    return commit("");
  };
  const set = API.LMSSetValue.bind(API);
  window.refused = [];
  API.LMSSetValue = (name, value) => (set(name, value) === "true" ? "true" : (refused.push(name), "false"));
</script><iframe width="900" height="700" srcdoc="<iframe width=880 height=680 src='package/index.html'></iframe>"></iframe>`;

async function packageOf(page: Page): Promise<Record<string, Uint8Array>> {
  await page.getByLabel("Название").fill("<9А> & $& </script>");
  const file = await downloaded(page, () => page.getByRole("button", { name: "SCORM" }).click());
  return unzipSync(readFileSync(await file.path()));
}

async function launch(
  context: BrowserContext,
  files: Record<string, Uint8Array>,
  cmi: unknown,
): Promise<[Page, FrameLocator]> {
  const page = await context.newPage();
  await page.route(`${LMS}**`, (route) => {
    const name = new URL(route.request().url()).pathname.replace("/package/", "");
    const [file, type] = [files[name], name.endsWith(".js") ? "application/x-javascript" : "text/html"];
    return route.fulfill({ contentType: `${type}; charset=utf-8`, body: file ? Buffer.from(file) : player(cmi) });
  });
  await page.goto(LMS);
  return [page, page.frameLocator("iframe").frameLocator("iframe")];
}

const stored = (page: Page) => page.evaluate(() => Reflect.get(window, "stored"));
const expectScore = (page: Page, raw: string, status: string) =>
  expect
    .poll(async () => (await stored(page))?.core)
    .toMatchObject({ score: { raw, min: "0", max: "100" }, lesson_status: status });

async function answer(frame: FrameLocator, text: string): Promise<void> {
  const field = frame.locator("hp-task input[type=text]").first();
  await field.fill(text);
  await field.press("Enter");
  await expect(frame.locator("hp-task")).toHaveAttribute("data-verdict", "right");
}

test("a lesson's package reports its score, resumes elsewhere, and keeps two pupils apart", async ({
  page,
  context,
  browser,
  problems,
}) => {
  await open(page, "#/teacher/assign?lesson=1");
  const files = await packageOf(page);
  expect(Object.keys(files)).toEqual(["imsmanifest.xml", "index.html"]);
  const manifest = await page.evaluate((xml) => {
    const read = new DOMParser().parseFromString(xml, "text/xml");
    const resource = read.querySelector("resource");
    const kind = resource.getAttributeNS("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype");
    return [
      read.querySelector("schemaversion").textContent,
      read.querySelector("item title").textContent,
      resource.getAttribute("href"),
      kind,
    ];
  }, strFromU8(files["imsmanifest.xml"]));
  expect(manifest).toEqual(["1.2", "<9А> & $& </script>", "index.html", "sco"]);

  const masha = { student_id: "m7", student_name: "Иванова, Мария" };
  const [school, frame] = await launch(context, files, { core: masha });
  await expectScore(school, "0", "incomplete");
  await expect(frame.locator(".lms-status")).toContainText("Иванова Мария");
  await expect(frame.locator("hp-homework-report, .site-header")).toHaveCount(0);
  await answer(frame, "0,5*(dx+dy)");
  await expectScore(school, "33.33", "incomplete");
  const { suspend_data, core } = await stored(school);
  expect(await school.evaluate(() => Reflect.get(window, "refused"))).toEqual([]);

  const [next, other] = await launch(context, files, { core: { student_id: "m8", student_name: "Иванова, Мария" } });
  await expectScore(next, "0", "incomplete");
  await expect(other.locator(".task-title")).toContainText("1.1");
  await expect(other.locator("hp-task input[type=text]").first()).toHaveValue("");

  const elsewhere = await browser.newContext();
  const [home, resumed] = await launch(elsewhere, files, { core: { ...masha, score: core.score }, suspend_data });
  await expect(resumed.locator(".task-title")).toContainText("1.2");
  await expectScore(home, "33.33", "incomplete");
  await home.evaluate(() => Object.assign(window, { isDown: true }) && undefined);
  await resumed.locator(".steps a").nth(2).click();
  await answer(resumed, "в 1,5 раза");
  await expect(resumed.getByRole("alert")).toContainText("не приняла");
  await expect(resumed.getByRole("textbox", { name: "Отчёт", exact: true })).toHaveValue(/^ЧП3\(Иванова Мария\)/);
  await home.evaluate(() => Object.assign(window, { isDown: false }) && undefined);
  await resumed.getByRole("button", { name: "Отправить ещё раз" }).click();
  await expectScore(home, "66.67", "incomplete");
  await expect(resumed.getByRole("alert")).toHaveCount(0);
  await elsewhere.close();

  await next.goto(`${LMS}package/index.html`);
  await expect(next.getByRole("alert")).toContainText("Нет связи с системой обучения");
  await expect(next.getByLabel("Фамилия и имя")).toBeVisible();
  expect(problems.splice(0).filter((problem) => !problem.startsWith(`request: ${LMS}`))).toEqual([]);
});

test("a package with a program has Python, and a program too long to travel keeps its points", async ({
  page,
  context,
  browser,
  problems,
}) => {
  test.setTimeout(200_000);
  await open(page, "#/teacher/assign");
  await page.getByRole("checkbox", { name: "Поиск в ширину" }).check();
  const files = await packageOf(page);
  expect(Object.keys(files)).toContain("python.js");
  const core = { student_id: "k1", student_name: "Ким, Ян" };
  const [school, frame] = await launch(context, files, { core });
  await typeProgram(frame.locator("hp-task"), RIGHT);
  await frame.getByRole("button", { name: "Проверить" }).click();
  await expect(frame.locator(".lms-status")).toContainText("100%", PATIENTLY);
  await expectScore(school, "100", "completed");

  const elsewhere = await browser.newContext();
  const [home, resumed] = await launch(elsewhere, files, { core, suspend_data: (await stored(school)).suspend_data });
  await expectScore(home, "100", "completed");
  await expect(resumed.locator("hp-homework")).toContainText("уже выполнена и учтена");
  await elsewhere.close();
  expect(problems.splice(0).filter((problem) => !problem.startsWith(`request: ${LMS}`))).toEqual([]);
});
