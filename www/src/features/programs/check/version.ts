/** Rises whenever some program may get another verdict, so that a grade kept under an older one is found anew. */
export const CHECKER_VERSION = 2;
