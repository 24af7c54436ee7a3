/** Bad input, with a Russian message that names the cause. */
export class InputError extends Error {}
