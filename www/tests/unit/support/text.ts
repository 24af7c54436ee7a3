import { nothing, type TemplateResult } from "lit";

/** What a reader sees of a message, be it a string or a template: no tags, and single plain spaces. */
export function textOf(message: unknown): string {
  return markupOf(message)
    .replace(/<[^>]*>/g, "")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replace(/\s+/g, " ")
    .trim();
}

function markupOf(value: unknown): string {
  if (value === undefined || value === null || value === nothing || typeof value === "function") return "";
  if (typeof value === "object" && value && Symbol.iterator in value)
    return [...(value as Iterable<unknown>)].map(markupOf).join("");
  if (typeof value !== "object" || !("strings" in value))
    return String(value).replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const { strings, values } = value as TemplateResult;
  return strings.map((text, index) => text + markupOf(values[index])).join("");
}
