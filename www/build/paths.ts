import { join } from "node:path";
import { fileURLToPath } from "node:url";

// These programs run from www/generated/build.
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const WWW = join(ROOT, "www");
export const GENERATED = join(WWW, "generated");
