import { html, nothing, type TemplateResult } from "lit";
import { number } from "../../base/russian";
import { explainFailure, type Failure, LIMITS, pythonWords } from "../../python";

/** The explanation, with Python's own words beside it. */
export function failureView(failure: Failure): TemplateResult {
  const words = pythonWords(failure);
  return html`<p class="python-trouble">
    ${explainFailure(failure)} ${words ? html`<samp lang="en">${words}</samp>` : nothing}
  </p>`;
}

export function outputView(output: string, isCut: boolean): TemplateResult {
  return html`
    <pre class="output" role="group" tabindex="0" aria-label="Вывод программы">${output}</pre>
    ${isCut ? html`<p class="small muted">Показаны первые ${number(LIMITS.keptOutputCharacters)} символов.</p>` : nothing}
  `;
}
