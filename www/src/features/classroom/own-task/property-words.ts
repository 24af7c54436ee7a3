// What is said of a reply about admissibility or consistency.

import type { MoveCheck, NodeCheck, PropertyFinding } from "astar-wasm";
import { number } from "../../../base/russian";
import { tellMoveCheck, tellNodeCheck } from "./key";
import type { OpenedTask } from "./opened";
import type { Words } from "./route-words";

const EQUALITY = "равенство — уже нарушение";

/** `isPartly` is set when her «нет» is right and only its witness is not. */
export function tellProperty(opened: OpenedTask, found: PropertyFinding, isPartly: boolean): Words {
  const opening = isPartly ? "Свойство и правда нарушено, но не здесь. " : "";
  const atNode = (check: NodeCheck, ending: string, belief?: string): Words => ({
    message: `${opening}${tellNodeCheck(opened, check)}. ${ending}`,
    belief,
    marks: { nodes: [check.node], look: check.holds ? "good" : "bad" },
  });
  const onMove = (check: MoveCheck, ending: string, belief?: string): Words => ({
    message: `${opening}Сравним h в начале хода с его ценой плюс h в конце. ${tellMoveCheck(opened, check)}. ${ending}`,
    belief,
    marks: { move: [check.from, check.to], look: check.holds ? "good" : "bad" },
  });
  const atGoal = ({ node, h }: NodeCheck, belief?: string): Words => ({
    message: `В цели h = ${number(h, 4)}, а остаток там — ноль.`,
    belief,
    marks: { nodes: [node], look: "bad" },
  });
  switch (found.kind) {
    case "admissible":
      return { message: "Оценка нигде не больше настоящего остатка." };
    case "consistent":
      return { message: "Неравенство выполнено на каждом ходе, и в цели h = 0." };
    case "overestimate":
      return atNode(found.check, "Оценка завышена.");
    case "brokenMove":
      return onMove(found.check, "Оценка падает больше, чем стоит ход.");
    case "goalNotZero":
      return atGoal(found.check);
    case "missedOverestimate":
      return atNode(found.check, "Остаток считают по самому дешёвому пути, даже если в нём больше шагов.");
    case "missedGoal":
      return atGoal(found.check, "h в цели может быть любой");
    case "missedMove":
      return onMove(
        found.check,
        "Согласованность нарушена.",
        found.isAdmissible ? "допустимая — значит, согласованная" : undefined,
      );
    case "nodeHolds":
      if (found.isInconsistentHere)
        return atNode(
          found.check,
          "На ходе отсюда нарушена согласованность, но оценка не завышена.",
          "несогласованная — значит, недопустимая",
        );
      return found.isTight
        ? atNode(found.check, "Точная оценка — не завышенная.", EQUALITY)
        : atNode(found.check, "Занижать можно.");
    case "moveHolds":
      if (found.rises)
        return onMove(found.check, "Расти оценке можно, ограничено только падение.", "h не должна расти вдоль ребра");
      return found.isTight
        ? onMove(found.check, "Равенство разрешено.", EQUALITY)
        : onMove(found.check, "Здесь всё в порядке.");
    case "goalIsZero":
      return { message: `${opening}В цели h = 0, как и должно быть.` };
  }
}
