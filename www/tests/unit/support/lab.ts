import { vi } from "vitest";

/** As much of `Storage` as the store uses. Set `room` to fill it up. */
export class FakeStorage {
  #room = Number.POSITIVE_INFINITY;

  set room(characters: number) {
    this.#room = characters;
  }

  getItem(key: string) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key: string, text: string) {
    if (Object.values({ ...this, [key]: text }).join("").length > this.#room) throw new Error("full");
    this[key] = text;
  }

  removeItem(key: string) {
    delete this[key];
  }
}

/** The lab as a page that has just been loaded has it: nothing is remembered but the two storages. */
export async function loadLab(browser: FakeStorage, tab = new FakeStorage()) {
  vi.resetModules();
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("localStorage", browser);
  vi.stubGlobal("sessionStorage", tab);
  await import("./engine");
  const modules = {
    ...(await import("../../../src/features/lab/state/editor")),
    ...(await import("../../../src/features/lab/state/loading")),
    ...(await import("../../../src/works/list")),
    ...(await import("../../../src/base/store/backup")),
    ...(await import("../../../src/base/store/trouble")),
  };
  const editor = new modules.WorkEditor(() => {});
  await editor.load(modules.loadLast());
  const texts = () => modules.listWorks().map(({ id }) => modules.readWork(id).text);
  return { ...modules, editor, tab, texts };
}
