import { execFileSync } from "node:child_process";
import { expect, test } from "./support";
import { currentWork, openLab, pickFiles, press, type Setup, save, workOf } from "./support/lab";

const ODD_NAMES = {
  kind: "graph",
  text: `<b>x</b> -> =1+1 0,5; =1+1 -> it's 1; it's -> "a;""b\\" 0; h(=1+1) = -0,25`,
  goal: 3,
} as const;

function martelli(n: number) {
  const lines = ["h(v0) = 0", `v1 -> v0 ${2 ** (n - 1) + n - 2}`];
  for (let i = 2; i <= n; i++) {
    lines.push(`h(v${i}) = ${2 ** (i - 1) + 2 * i - 3}`);
    for (let j = 1; j < i; j++) lines.push(`v${i} -> v${j} ${2 ** (i - 2) + i - 2 ** (j - 1) - j}`);
  }
  return lines.join("\n");
}

test("exported programs print the engine's cost and expansions", async ({ page }) => {
  test.setTimeout(180_000);
  await openLab(page);
  const [seed41, seed44] = await page.evaluate(() => [41, 44].map((seed) => window.honestPath.generateMap({ seed })));
  const mixed = seed41.replaceAll("..f", "rrs");
  const table = mixed.replace(
    /[^\n]/g,
    (letter) => ({ ".": "0.1 ", f: "0.7 ", s: "1234.567891 ", r: "0.000001 ", "#": "0 " })[letter],
  );
  const formulas = [
    "octile",
    "h = ½·манхэттен",
    "euclid",
    "0",
    "1,3 chebyshev",
    "dx^2 + dy²",
    "-dx/128 + 2dy - (dx - dy)",
    "max(dx, dy, 3) * min(2; √dy) / (1 + |dx - 7|)",
    "octile / 3 + 2^(-dy) * 9",
  ];
  const setups: Setup[] = [
    { text: seed41 },
    { text: seed44 },
    { text: ".#", searches: [{ reopen: true }] },
    { text: "." },
    { text: `Карта\n${table}`, goal: 399, diagonal: true, landmarks: [19, 380], searches: [{ heuristic: "0" }] },
    { text: mixed, start: 399, goal: 0, landmarks: [20, 19, 210], searches: [{ weight: 1.5, reopen: true }] },
    ...formulas.flatMap((heuristic, index) =>
      [0, 1].map((turn) => ({
        text: mixed,
        diagonal: (index + turn) % 2 === 0,
        searches: [
          {
            heuristic,
            weight: [1, 2.37, 0.5][(index + turn) % 3],
            reopen: turn === 1,
            tieBreak: index % 4 < 2 ? "deeper" : "index",
          },
        ],
      })),
    ),
    ODD_NAMES,
    { kind: "graph", text: "s -> a 1; s -> b 3; a -> b 1; b -> t 3; b -> t 4; a -> a 0; h(a) = 4", goal: 3 },
    { kind: "graph", text: martelli(8), start: 8, goal: 0, searches: [{ reopen: true }] },
    { kind: "graph", text: martelli(8), start: 0, goal: 8, searches: [{ weight: 0, tieBreak: "deeper" }] },
  ];
  for (const setup of setups) {
    const work = workOf(setup);
    await pickFiles(page, { "lab.json": JSON.stringify({ format: "honest-path-lab", version: 1, ...work }) });
    await expect(page.getByRole("dialog")).toBeHidden();
    const input = await save(page, "Программа на Python");
    const printed = execFileSync("python3", ["-"], {
      input,
      encoding: "utf8",
      env: { ...process.env, PYTHONUTF8: "1" },
    });
    const { cost, expanded } = await page.evaluate(
      ({ kind, text, start, goal, diagonal, landmarks, searches: [search] }) => {
        if (kind === "map")
          return window.honestPath.openMap(text).search({ start, goal, diagonal, landmarks, ...search });
        const names = [...document.querySelectorAll(".vertex")].map((vertex) => vertex.textContent);
        const { weight, reopen, tieBreak } = search;
        return window.honestPath
          .openGraph(text)
          .search({ start: names[start], goal: names[goal], weight, reopen, tieBreak });
      },
      work,
    );
    expect(printed.replaceAll("\r", ""), JSON.stringify({ ...work, text: "" })).toBe(
      `Цена пути: ${cost ?? "пути нет"}\nРаскрытий: ${expanded}\n`,
    );
  }
});

test("odd names stay text in the page and in the steps' table", async ({ page }) => {
  await openLab(page, ODD_NAMES);
  await expect(page.locator(".vertex")).toHaveText(["<b>x</b>", "=1+1", "it's", 'a;"b\\']);
  const rows = (await save(page, "Шаги поиска (CSV)")).toString().split("\r\n");
  expect(rows[0]).toBe("\ufeffшаг;событие;вершина;g;h;f;откуда;раскрытий;записей в куче");
  expect(rows[3]).toBe(`2;положена в кучу;'=1+1;"0,5";"-0,25";"0,25";<b>x</b>;1;1`);
  expect(rows.slice(8)).toEqual(['7;раскрыта;"a;""b\\";"1,5";0;"1,5";;4;0', ""]);
});

test("a saved file opens as the same work, and a picture is a PNG of all the searches", async ({ page }) => {
  const setup = { text: "..f\n.#.", landmarks: [1], layer: "g", step: 2, searches: [{}, { weight: 0 }] } as const;
  await openLab(page, setup);
  const [file, picture] = [await save(page, "Вся работа (JSON)"), await save(page, "Картинка (PNG)")];
  expect(picture.subarray(1, 4).toString()).toBe("PNG");
  expect(picture.readUInt32BE(16)).toBeGreaterThan(1.5 * picture.readUInt32BE(20));
  await press(page, "Граф");
  await pickFiles(page, { "lab.json": file });
  expect(await currentWork(page)).toEqual(workOf(setup));
  await press(page, "Поделиться…");
  await expect(page.getByRole("img", { name: "QR-код этой работы" })).toBeVisible();
});
