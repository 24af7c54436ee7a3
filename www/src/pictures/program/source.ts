import { html, nothing, type TemplateResult } from "lit";

const KEYWORDS =
  "and|as|assert|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|in|is|lambda|" +
  "nonlocal|not|or|pass|raise|return|try|while|with|yield|None|True|False";

/** Names are matched too, so that no keyword or number is found inside one. */
const TOKEN = new RegExp(
  [
    "(?<comment>#.*)",
    String.raw`(?<string>"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')`,
    String.raw`(?<keyword>(?:${KEYWORDS})(?![\p{L}\d_]))`,
    String.raw`(?<number>\d[\w.]*)`,
    String.raw`[\p{L}_][\p{L}\d_]*|[^]`,
  ].join("|"),
  "gu",
);

interface Piece {
  text: string;
  kind: string | undefined;
}

/** Each line of a program, coloured as in the editor. It needs no python.js. */
export function colouredLines(source: string): unknown[][] {
  const lines: Piece[][] = [[]];
  for (const { 0: token, groups = {} } of source.trimEnd().matchAll(TOKEN)) {
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined);
    for (const [index, text] of token.split("\n").entries()) {
      if (index > 0) lines.push([]);
      const last = lines.at(-1)?.at(-1);
      if (last && last.kind === kind) last.text += text;
      else lines.at(-1)?.push({ text, kind });
    }
  }
  return lines.map((line) =>
    line.map(({ text, kind }) => (kind ? html`<span class="py-${kind}">${text}</span>` : text)),
  );
}

export interface LineMarks {
  label?: string;
  /** Lines count from 1. */
  marked?: readonly number[];
  faulty?: number;
}

/** A numbered program to read. */
export function sourceView(
  source: string,
  { label = "Программа", marked = [], faulty }: LineMarks = {},
): TemplateResult {
  const line = (pieces: unknown[], index: number): TemplateResult => {
    const look = index + 1 === faulty ? "faulty" : marked.includes(index + 1) && "marked";
    return html`<span class=${look || nothing}>${pieces}${"\n"}</span>`;
  };
  return html`<pre class="source" role="group" tabindex="0" aria-label=${label}><code>${colouredLines(source).map(line)}</code></pre>`;
}
