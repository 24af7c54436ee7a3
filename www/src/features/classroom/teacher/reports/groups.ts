// A homework's tables: one for each class, in the register's order, and one for those who are in no list.

import { type Homework, type Pupil, type Register, rowsOf, type Seat, schoolMark } from "astar-wasm";
import { counted, listed, quoted } from "../../../../base/russian";
import type { ListedClass } from "../classes/list";
import { REPORTS } from "../words";
import { senderOf } from "./assignments";
import type { KeptReport } from "./inbox";
import type { Work } from "./work";

export const OUTSIDERS = "others";

export interface Line {
  /** As the register has it, or else as she signs. */
  name: string;
  /** Absent if she has sent nothing that can be read. */
  pupil?: Pupil;
  /** A report with her name has come, and cannot be read. */
  hasDamaged?: boolean;
  /** A report that may be hers is waiting for the teacher's word. */
  isInDoubt?: boolean;
}

export interface Group {
  /** The class's, or `OUTSIDERS`. */
  id: string;
  name: string;
  lines: Line[];
  sent: number;
}

/** A line as far as it is graded. */
export interface Row extends Line {
  work?: Work;
  /** Only once all of the work is graded. */
  mark?: number;
}

export function groupsOf(
  pupils: readonly Pupil[],
  classes: readonly ListedClass[],
  register: Register,
  damaged: readonly KeptReport[],
): Group[] {
  const keyOf = ({ classId, line }: Seat): string => `${classId}/${line}`;
  const bySeat = (all: readonly Pupil[]): Map<string, Pupil> =>
    new Map(all.flatMap((pupil) => (pupil.seat ? [[keyOf(pupil.seat), pupil]] : [])));
  const [seated, unread] = [bySeat(pupils), bySeat(rowsOf(damaged.map(senderOf), register))];
  const inDoubt = new Set(pupils.flatMap(({ candidates }) => candidates.map(keyOf)));
  const ofClasses = classes.flatMap(({ id, name, pupils: names, isArchived }) => {
    const lines = names.map((name, at) => ({
      name,
      pupil: seated.get(`${id}/${at}`),
      hasDamaged: unread.has(`${id}/${at}`),
      isInDoubt: inDoubt.has(`${id}/${at}`),
    }));
    const sent = lines.filter(({ pupil }) => pupil).length;
    return isArchived && sent === 0 ? [] : [{ id, name: isArchived ? `${name} (архив)` : name, lines, sent }];
  });
  const { compare } = new Intl.Collator("ru", { numeric: true });
  const lines = pupils.filter(({ seat }) => !seat).map((pupil) => ({ name: pupil.names[0] ?? "", pupil }));
  lines.sort((a, b) => compare(a.name, b.name));
  const others = { id: OUTSIDERS, name: "Нет в списках", lines, sent: lines.length };
  return lines.length > 0 || ofClasses.length === 0 ? [...ofClasses, others] : ofClasses;
}

export function mostPoints({ items }: Homework): number {
  return items.reduce((sum, { points }) => sum + points, 0);
}

export function rowOf(line: Line, work: Work | undefined, most: number, thresholds: readonly number[]): Row {
  // None of her stored reports could be read: that is no ground for a mark.
  if (work?.isUnreadable) return { name: line.name, hasDamaged: true };
  const mark = work && !work.isPending ? schoolMark(work.points, most, Uint32Array.from(thresholds)) : undefined;
  return { ...line, work, mark };
}

/** An unread report may be for any homework. */
export function absenceOf({ hasDamaged, isInDoubt }: Line): string {
  if (isInDoubt) return "есть отчёт с похожей подписью";
  return hasDamaged ? "есть непрочитанный отчёт" : "отчёта нет";
}

/** What the teacher should know about how a row was put together. */
export function notesOn({ pupil, work }: Row, isTest: boolean): string[] {
  if (!pupil) return [];
  const { reports, names, hasSeveralDevices, sameDeviceAs, hasForeignVariants } = pupil;
  const spellings = names.length > 1 ? `, подписаны ${listed(names.map(quoted))}` : "";
  const devices = hasSeveralDevices ? ", с разных устройств или от разных учеников на одном" : "";
  const isRetaken = isTest && work?.cells.some(({ mark, attempts }) => attempts.length > mark.counted) === true;
  return [
    reports.length > 1 && `объединено ${counted(reports.length, REPORTS)}${spellings}${devices}`,
    isRetaken && "работа написана повторно, засчитана первая попытка",
    sameDeviceAs.length > 0 &&
      `с того же устройства и без смены ученика пришёл отчёт ${listed(sameDeviceAs.map(quoted))}`,
    hasForeignVariants && "варианты получены под другим именем",
  ].filter((note) => note !== false);
}
