/** A message above the picture. */
export interface Notice {
  isBad?: boolean;
  /** Texts or templates. */
  lines: unknown[];
  offers?: Offer[];
}

export type Offer = [label: string, act: () => void];

/** A path that the user's own program has found. */
export interface PastedPath {
  nodes: number[];
  /** The node at which it goes wrong. */
  fault?: number;
}
