import { listed } from "../../base/russian";
import { aliasOf, type Identity } from "../../base/store/people";
import type { Added } from "../../base/store/union";

const MOST_NAMED = 5;

export function moment(time: number): string {
  return new Date(time).toLocaleString("ru", { day: "numeric", month: "short", hour: "numeric", minute: "numeric" });
}

export function nameOf(person: Identity): string {
  const until = Number(aliasOf(person, "until"));
  return person.name.trim() || (until ? `Без имени, до ${moment(until)}` : "Без имени");
}

/** What she must know of a union beyond that it is made. */
export function remarksOn({ unread, differing, copied }: Added): string[] {
  const remark = (start: string, titles: Set<string>): string[] => {
    const rest = titles.size > MOST_NAMED ? [`ещё ${titles.size - MOST_NAMED}`] : [];
    return titles.size > 0 ? [`${start}: ${listed([...[...titles].slice(0, MOST_NAMED), ...rest])}.`] : [];
  };
  return [
    ...remark("Повреждены или записаны более новой версией", unread),
    ...remark("Отличаются от тех, что уже есть здесь, поэтому не добавлены", differing),
    ...remark("Сохранены обе версии, у второй пометка «из файла»", copied),
  ];
}

export const NOT_SAVED =
  "Работа открыта, но браузер её не сохранил: в нём кончилось место или запись запрещена. Файл пока удалять нельзя.";
