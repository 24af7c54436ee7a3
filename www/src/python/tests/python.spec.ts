import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "@playwright/test";
import { expect, open, PAGE_URL, test } from "../../../tests/support";
import { save } from "../../../tests/support/lab";
import { PATIENTLY, typeProgram } from "../../../tests/support/python";

/** An empty program, which is all that a test of the sandbox needs. */
async function addProgram(page: Page): Promise<Locator> {
  await page.locator("main").evaluate((main) => {
    main.insertAdjacentHTML("beforeend", '<hp-program id="probe" name="probe"></hp-program>');
  });
  const program = page.locator("#probe");
  await program.getByRole("button", { name: "Изменить" }).click();
  return program;
}

async function run(program: Locator, source: string): Promise<Locator> {
  await typeProgram(program, source);
  await program.getByRole("button", { name: "Запустить" }).click();
  const result = program.locator(".program-result");
  await expect(result).toHaveAttribute("aria-busy", "false", PATIENTLY);
  return result;
}

test("a hang or exhausted memory ends in a message, and the next program starts clean", async ({ page }) => {
  await open(page, "#/about");
  const program = await addProgram(page);
  const spoil = "import builtins, heapq\nheapq.heappop = None\nbuiltins.mark = 1\nopen('left.txt', 'w').write('x')";
  await expect(await run(program, `${spoil}\nprint('готово')`)).toContainText("готово");
  const look = "import builtins, heapq, os\nprint(heapq.heappop([7]), hasattr(builtins, 'mark'), os.listdir())";
  await expect(await run(program, look)).toContainText("7 False []");

  await expect(await run(program, "print(sum(range(10**12)))")).toContainText("слишком долго не отвечала");
  await expect(program.locator(".cm-content")).toHaveText("print(sum(range(10**12)))");
  await expect(await run(program, "x = []\nwhile True:\n    x.append([0] * 10**6)")).toContainText(
    "Строка 3: программе не хватило памяти",
  );
  await expect(program.locator(".cm-line.faulty")).toHaveText("x.append([0] * 10**6)");
  await expect(await run(program, "f = open('a', 'w')\nwhile True: f.write('x' * 10**6)")).toContainText(
    "No space left",
  );
  await expect(await run(program, look)).toContainText("7 False []");
});

test("a program reaches neither the page, its storage nor the network", async ({ page, problems }) => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on("connection", () => connections++);
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  try {
    await open(page, "#/about");
    const result = await run(
      await addProgram(page),
      `import js, urllib.request, pyodide.code
print([hasattr(js, name) for name in ("document", "localStorage", "fetch")])
for attempt in (lambda: urllib.request.urlopen("${address}", timeout=1), lambda: pyodide.code.run_js("1")):
    try:
        attempt()
    except Exception:
        print("refused")`,
    );
    await expect(result.locator(".output")).toHaveText("[False, False, False]\nrefused\nrefused\n");

    // The frame's own guards, which hold whatever Python can be made to do.
    const frame = page.frameLocator("iframe[sandbox]").locator("html");
    const reached = await frame.evaluate(async (_, address) => {
      const attempts = [() => parent.document, () => localStorage, () => fetch(address, { mode: "no-cors" })];
      return (await Promise.allSettled(attempts.map(async (attempt) => attempt()))).map(({ status }) => status);
    }, address);
    expect(reached).toEqual(["rejected", "rejected", "rejected"]);
    expect(connections).toBe(0);
    problems.splice(0, problems.length, ...problems.filter((problem) => !problem.includes(address.slice(4))));
  } finally {
    server.close();
  }
});

test("without python.js, or with another release's, the page names the file and keeps the text", async ({
  page,
  problems,
}, info) => {
  copyFileSync(new URL(PAGE_URL), info.outputPath("index.html"));
  await page.goto(`${pathToFileURL(info.outputPath("index.html"))}#/about`);
  const program = await addProgram(page);
  await expect(program).toContainText("Не удалось загрузить файл python.js");
  await program.getByRole("textbox").fill("print(6 * 7)");

  writeFileSync(info.outputPath("python.js"), 'window.honestPathPython = () => ({ stamp: "old" });');
  await program.getByRole("button", { name: "Попробовать ещё раз" }).click();
  await expect(program).toContainText("от другой версии");

  copyFileSync(new URL("python.js", PAGE_URL), info.outputPath("python.js"));
  await program.getByRole("button", { name: "Запустить" }).click();
  await expect(program.locator(".output")).toHaveText("42", PATIENTLY);
  expect(problems.splice(0).filter((problem) => !/^request: file:|ERR_FILE_NOT_FOUND/.test(problem))).toEqual([]);
});

test("from a host with the README's policy, python.js is fetched only when needed, and a picture is saved", async ({
  page,
  problems,
}) => {
  const readme = readFileSync(new URL("../README.md", PAGE_URL), "utf8");
  const [, policy] = /^Content-Security-Policy: (.+)$/m.exec(readme);
  const asked: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    const isPython = url.startsWith("/python.js");
    asked.push(url.replace(/\?.*/, ""));
    response.setHeader("content-type", `${isPython ? "text/javascript" : "text/html"}; charset=windows-1251`);
    response.setHeader("content-security-policy", policy);
    response.end(readFileSync(new URL(isPython ? "python.js" : "index.html", PAGE_URL)));
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  try {
    await page.goto(`${address}#/lesson-1?all`);
    const program = page.locator("hp-program").first();
    await expect(program.locator(".source")).toContainText("def ", PATIENTLY);
    expect(asked).toEqual(["/"]);

    await program.getByRole("button", { name: "Изменить" }).click();
    await expect(await run(program, "print('привет')")).toContainText("привет");
    expect(asked).toEqual(["/", "/python.js"]);

    await page.reload();
    await expect(program.locator(".source")).toHaveText("print('привет')", PATIENTLY);
    await program.getByRole("button", { name: "Вернуть исходную" }).click();
    await expect(program.locator(".source")).toContainText("def ");

    await page.goto(`${address}#/lab`);
    expect((await save(page, "Картинка (PNG)")).subarray(1, 4).toString()).toBe("PNG");
    expect(problems.splice(0).filter((problem) => !problem.startsWith(`request: ${address}`))).toEqual([]);
  } finally {
    server.close();
  }
});
