/** A grade in words. */
export interface Told {
  verdict: "right" | "wrong" | "unreadable";
  message: string;
  /** The wrong belief behind the answer, where it shows one. */
  belief?: string;
}
