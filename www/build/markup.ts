import tokenize from "js-tokens";

const SPACE_BEFORE_DASH = /\s+—/g;

/** In Russian a line never begins with a dash. */
export function tieDashes(markup: string): string {
  return markup.replace(SPACE_BEFORE_DASH, "\u00a0—");
}

/** The same for html`…` in a source file. Other strings may go into files, where a no-break space does harm. */
export function tieDashesInTemplates(source: string): string {
  const openTemplates: boolean[] = [];
  let previous = "";
  let result = "";
  for (const { type, value } of tokenize(source)) {
    const opens = type === "NoSubstitutionTemplate" || type === "TemplateHead";
    const continues = type === "TemplateMiddle" || type === "TemplateTail";
    const isMarkup = opens ? previous === "html" : continues && openTemplates.pop() === true;
    if (type === "TemplateHead" || type === "TemplateMiddle") openTemplates.push(isMarkup);
    result += isMarkup ? tieDashes(value) : value;
    previous = value;
  }
  return result;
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
  return shell.replace(/<!-- \w+ -->/g, (comment) => elements.get(comment) ?? comment);
}
