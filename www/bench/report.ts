/** One row of the table of targets. */
export interface Verdict {
  measure: string;
  target: string;
  measured: string;
  /** Absent for a figure that is only reported. */
  met?: boolean;
}

/** What one part of the benchmark found. */
export interface Results {
  verdicts: Verdict[];
  /** Markdown. */
  details?: string;
}

/** A median, with the least and the greatest of the values behind it. */
export interface Spread {
  median: number;
  low: number;
  high: number;
}

export function quantile(values: number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.round(share * (values.length - 1))] ?? Number.NaN;
}

export function median(values: number[]): number {
  return quantile(values, 0.5);
}

/** Divides round by round, so that each ratio is of two times taken moments apart. */
export function ratio(dividends: number[], divisors: number[]): Spread {
  const ratios = dividends.map((dividend, round) => dividend / (divisors[round] ?? Number.NaN));
  return { median: median(ratios), low: Math.min(...ratios), high: Math.max(...ratios) };
}

export function rounded(value: number, digits = 3): string {
  return value.toLocaleString("en", { maximumSignificantDigits: digits });
}

export function describeRatio({ median, low, high }: Spread): string {
  return `${rounded(median)}× (${rounded(low, 2)}–${rounded(high, 2)})`;
}

/** Judges the median of the rounds. */
export function withinMs(measure: string, rounds: number[], most: number): Verdict {
  const [ms, low, high] = [0.5, 0, 1].map((share) => rounded(quantile(rounds, share), 2));
  return { measure, target: `at most ${most} ms`, measured: `${ms} ms (${low}–${high})`, met: median(rounds) <= most };
}

export function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function verdictTable(verdicts: Verdict[]): string {
  const word = (met: boolean | undefined): string => (met === undefined ? "" : met ? "met" : "**missed**");
  const rows = verdicts.map(({ measure, target, measured, met }) => [measure, target, measured, word(met)]);
  return table(["measure", "target", "measured", ""], rows);
}
