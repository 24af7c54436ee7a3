// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are source code.
import { dedentHtml, dedentLitTemplates, inlineIntoPage } from "../build/markup";
import { expect, test } from "./support";

test("HTML loses its indentation, except where it shows", () => {
  expect(dedentHtml('<p>\r\n  a\r\n  <pre class="x">if a:\r\n    b</pre>\n  <textarea>\n c</textarea>\n  d')).toBe(
    '<p>\na\n<pre class="x">if a:\n    b</pre>\n<textarea>\n c</textarea>\nd',
  );
});

test("only Lit's templates lose their indentation", () => {
  expect(dedentLitTemplates("html`<p>\n  ${f({ code: `if a:\n    ${b}\n    c` })}\n  ${svg`\n  <g/>`}\n  </p>`")).toBe(
    "html`<p>\n${f({ code: `if a:\n    ${b}\n    c` })}\n${svg`\n<g/>`}\n</p>`",
  );
  for (const source of ["html`<pre>${a}\n  b</pre>`", '// html`\n  f("html`", `\n  a`)']) {
    expect(dedentLitTemplates(source)).toBe(source);
  }
});

test("an inlined script keeps text that looks like markup", async ({ page }) => {
  const text = "<!-- styles --> <!-- <script> $& $'";
  const shell = "<head><!-- styles --></head><body><!-- script --><p>after</p>";
  await page.setContent(inlineIntoPage(shell, `document.title = "${text}"`, "p{color:red}"));
  await expect(page).toHaveTitle(text);
  await expect(page.getByText("after")).toHaveCSS("color", "rgb(255, 0, 0)");
});

test("a page without a mark is refused", () => {
  expect(() => inlineIntoPage("<!-- styles -->", "", "")).toThrow("<!-- script -->");
});
