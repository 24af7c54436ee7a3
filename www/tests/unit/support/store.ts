import { readFileSync } from "node:fs";
import { vi } from "vitest";
import { FakeStorage } from "./lab";

export const fixture = (name: string): string =>
  readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8");

/** A page in a browser of its own, which holds these texts by key. */
export function newBrowser(stored: Record<string, string> = {}) {
  const local = new FakeStorage();
  for (const [key, text] of Object.entries(stored)) local.setItem(`honest-path:${key}`, text);
  return loadPage(local, new FakeStorage());
}

/** The modules as a fresh page has them, with the same engine. Storage is global, so call `use` to come back to it. */
async function loadPage(local: FakeStorage, session: FakeStorage) {
  const use = () => {
    vi.stubGlobal("localStorage", local);
    vi.stubGlobal("sessionStorage", session);
    return page;
  };
  const [engine, valibot, lit] = [await import("astar-wasm"), await import("valibot"), await import("lit")];
  vi.resetModules();
  vi.doMock("astar-wasm", () => engine);
  vi.doMock("valibot", () => valibot);
  vi.doMock("lit", () => lit);
  vi.stubGlobal("window", new EventTarget());
  await import("../../../src/task/rival-drafts");
  const modules = {
    ...(await import("../../../src/task/progress")),
    ...(await import("../../../src/pictures/program/kept-source")),
    ...(await import("../../../src/base/store")),
    ...(await import("../../../src/base/store/backup")),
    ...(await import("../../../src/base/store/large")),
    ...(await import("../../../src/base/store/people")),
    ...(await import("../../../src/base/store/trouble")),
    ...(await import("../../../src/base/store/versions")),
  };
  const host = { addController() {}, removeController() {}, requestUpdate() {}, updateComplete: Promise.resolve(true) };
  const page = {
    ...modules,
    local,
    use,
    reload: () => loadPage(local, session),
    newTab: () => loadPage(local, new FakeStorage()),
    program: (id: string) => new modules.KeptSource(host, () => ({ id, original: "" })),
    /** If she is asked whose it is, she says that it is the open person's. */
    restore(text: string) {
      const backup = modules.readBackup(text);
      if (typeof backup === "string") throw new Error(backup);
      return modules.restoreBackup(backup, modules.ownerOf(backup) ?? modules.openPerson().slot);
    },
  };
  return use();
}
