import { newWork, PLAIN_SEARCH, type SearchSettings, type Work } from "../../src/works/work";

export type Setup = Partial<Omit<Work, "searches">> & { text: string; searches?: Partial<SearchSettings>[] };

/** Work with the defaults filled in: a map of letters from its first cell to its last, and one plain search. */
export function workOf({ searches = [{}], ...setup }: Setup): Work {
  const last = setup.text.replaceAll("\n", "").length - 1;
  return { ...newWork("map", "", 0, last), ...setup, searches: searches.map((own) => ({ ...PLAIN_SEARCH, ...own })) };
}
