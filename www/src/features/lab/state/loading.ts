// The ways in which a work comes to be open.

import { quoted } from "../../../base/russian";
import { InputError } from "../../../engine/problems";
import type { World } from "../../../engine/world";
import { finish, type Steps, stretch } from "../../../works/job";
import { addWork, listWorks, readRecord, type Saved, unsavedWork } from "../../../works/list";
import { openInSteps } from "../../../works/open";
import { type Opened, previewOf } from "../../../works/preview";
import { restoreWork, storeWork } from "../../../works/record";
import { lastOpen } from "../../../works/tab";
import { KIND_NAMES, type Kind, type Work } from "../../../works/work";
import { firstWork } from "./examples";

const NO_SUCH_WORK =
  "Такой работы в этом браузере нет. Чтобы открыть работу на другом устройстве, возьми ссылку в окне «Поделиться…».";

export interface Loaded {
  open: Opened;
  saved: Saved;
}

/** Roads are left to their stage, which has to wait for the browser's storage. */
export function* openAny(work: Work, read?: World, previous?: Opened): Steps<Opened> {
  if (work.kind === "roads") return { work };
  return yield* openInSteps(work, read, previous?.world && previous);
}

/** Adds a work to the list, once the engine has accepted it. */
export function* loadNew(work: Work, name = KIND_NAMES[work.kind], world?: World): Steps<Loaded> {
  const open = yield* stretch(0, 0.5, openAny(work, world));
  const stored = yield* stretch(0.5, 1, storeWork(work));
  return { open, saved: addWork(stored, previewOf(open), name) };
}

export function* loadListed(id: string): Steps<Loaded> {
  const record = readRecord(id);
  if (!record) throw new InputError(NO_SUCH_WORK);
  const work = yield* stretch(0, 0.5, restoreWork(record.work));
  if (!work) throw new InputError(`Работа ${quoted(record.name)} повреждена и не открывается.`);
  const last = lastOpen(work.kind);
  const open = yield* stretch(0.5, 1, openAny({ ...work, ...(last?.id === id && last.view) }));
  return { open, saved: { id, name: record.name, revision: record.revision } };
}

/** The work that this tab had open last, or else the newest; of one kind, if it is given. */
export function* loadLast(kind?: Kind): Steps<Loaded> {
  const works = listWorks(kind);
  const last = works.find(({ id }) => id === lastOpen(kind)?.id) ?? works[0];
  return last ? yield* loadListed(last.id) : loadFirst(kind ?? "map");
}

/** It joins the list only when something in it is changed. */
export function loadFirst(kind: Kind): Loaded {
  return { open: finish(openAny(firstWork(kind))), saved: unsavedWork(kind === "roads" ? "Город" : KIND_NAMES[kind]) };
}
