import { html, type TemplateResult } from "lit";
import { number } from "../base/russian";

/** A string is the course's own text, in which g, h and f get their colours. A user's text goes in a template. */
export type Words = string | TemplateResult;

/** A template whose numbers are written the Russian way. */
export function say(parts: TemplateStringsArray, ...values: unknown[]): string {
  return String.raw({ raw: parts }, ...values.map((value) => (typeof value === "number" ? number(value) : value)));
}

/** Gives g, h and f their colours, and keeps a sum on one line where it can. */
export function prose(text: Words): unknown {
  if (typeof text !== "string") return text;
  const parts = text.replace(/ ([=≤<>−+·×→])(?= )/g, "\u00a0$1").split(/\b([ghf])\b/);
  return parts.map((part, index) => (index % 2 ? html`<var class=${part}>${part}</var>` : part));
}

/** Text with the names of a user's vertices, one of which may be called g. */
export function verbatim(text: string): TemplateResult {
  return html`${text}`;
}

/** What is said of a reply, and the wrong belief behind it, where it shows one. */
export interface Diagnosis {
  message: string;
  belief?: string;
}
