import { html } from "lit";
import { joinPeople } from "../../base/store/people";
import { showWindow } from "../window";
import { remarksOn } from "./words";

/** Makes two people one, and speaks only if something could not be joined. */
export async function join(from: string, into: string): Promise<void> {
  const added = await joinPeople(from, into);
  if (added.isSaved && added.unread.size + added.differing.size === 0) return;
  const causes = added.isSaved ? remarksOn(added) : ["Браузеру не хватило места."];
  await showWindow(
    "Объединилось не всё",
    () => html`<p>${causes.join(" ")} Поэтому вторая работа пока осталась в списке.</p>`,
  );
}
