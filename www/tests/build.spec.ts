import { inlineIntoPage } from "../build/markup";
import { expect, test } from "./support";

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
