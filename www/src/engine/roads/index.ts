export * from "./read";
export * from "./words";
