import tokenize from "js-tokens";

const INDENTATION = /\n[ \t]+/g;
const SPACE_BEFORE_DASH = /\s+—/g;
const VERBATIM_TAG = /<(pre|textarea|script)[\s>]/i;
const VERBATIM_ELEMENT_OR_INDENTATION = /<(pre|textarea|script)[\s>].*?<\/\1\s*>|\n[ \t]+/gis;

/** Drops indentation where a browser would collapse it anyway. Line breaks stay, and are the same on every system. */
export function dedentHtml(html: string): string {
  return html
    .replaceAll("\r\n", "\n")
    .replace(VERBATIM_ELEMENT_OR_INDENTATION, (match, verbatimTag) => (verbatimTag ? match : "\n"));
}

/** The same for html`…` and svg`…` in a source file. From a verbatim element on, a template is left as it is. */
export function dedentLitTemplates(source: string): string {
  const dedentingOpenTemplates: boolean[] = [];
  let previous = "";
  let result = "";
  for (const { type, value } of tokenize(source)) {
    const opens = type === "NoSubstitutionTemplate" || type === "TemplateHead";
    const continues = type === "TemplateMiddle" || type === "TemplateTail";
    const isMarkup = opens ? previous === "html" || previous === "svg" : continues && dedentingOpenTemplates.pop();
    const dedenting = isMarkup === true && !VERBATIM_TAG.test(value);
    if (type === "TemplateHead" || type === "TemplateMiddle") dedentingOpenTemplates.push(dedenting);
    result += dedenting ? tieDashes(value.replace(INDENTATION, "\n")) : value;
    previous = value;
  }
  return result;
}

/** In Russian a line never begins with a dash. */
export function tieDashes(markup: string): string {
  return markup.replace(SPACE_BEFORE_DASH, "\u00a0—");
}

/** Puts the script and the styles at their marks in index.html. */
export function inlineIntoPage(shell: string, script: string, styles: string): string {
  // esbuild escapes closing tags. An opening one after "<!--" would also make the parser miss the script's end.
  const safeScript = script.replace(/<(?=script[\s/>])/gi, "\\x3C");
  const elements = new Map([
    ["<!-- script -->", `<script type="module">${safeScript}</script>`],
    ["<!-- styles -->", `<style>${styles}</style>`],
  ]);
  for (const mark of elements.keys()) {
    if (shell.split(mark).length !== 2) throw new Error(`index.html must have exactly one ${mark}`);
  }
  return dedentHtml(shell).replace(/<!-- \w+ -->/g, (comment) => elements.get(comment) ?? comment);
}
