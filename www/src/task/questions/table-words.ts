import type { TableFault, TableGrade, UnreadableList, ValueCause } from "astar-wasm";
import { number, quoted } from "../../base/russian";
import type { Playback } from "../../pictures/trace/playback";
import type { Diagnosis } from "../words";
import { tellWrongPick, tieRule } from "./pick";

/** The rules that the table is filled in by, for a task's statement. */
export function tableRules(playback: Playback): string {
  const { facts, query } = playback;
  const order =
    query.tieBreak === "name"
      ? "по алфавиту"
      : playback.map
        ? "по номерам"
        : "по первому упоминанию вершин в записи графа";
  const memory = query.reopen
    ? "Если к закрытой вершине нашёлся путь дешевле, она возвращается в кучу."
    : "Закрытые вершины в кучу не возвращаются.";
  const rules = {
    queue: `Соседей ставим в очередь ${order}${query.tree ? "" : " и только при первой встрече"}.`,
    stack: `Идём к первому${query.tree ? "" : " незакрытому"} соседу ${order}, поэтому он должен оказаться наверху стека.`,
    heap: `При равенстве ${tieRule(playback)}.${query.tree ? "" : ` ${memory} Устаревшие записи можно не писать.`}`,
  };
  const tree = query.tree ? " Это поиск по дереву: ничего не закрывается, а путь называем его последней вершиной." : "";
  return `${rules[facts.queue]}${tree} Поиск кончается, когда раскрыта цель.`;
}

export function tellTableGrade(playback: Playback, grade: TableGrade): Diagnosis {
  switch (grade.kind) {
    case "right":
      return { message: "Таблица заполнена верно." };
    case "unfilled":
      return {
        message: `Строка ${grade.row} не дописана: укажи, что раскрыли и что после этого лежит ${playback.facts.words.inside}.`,
      };
    case "unfinished":
      return {
        message: `Пока всё верно, но поиск ещё не окончен. Продолжи со строки ${grade.row}. Попыткой это не считается.`,
      };
    case "unreadable":
      return { message: `Строка ${grade.row}. ${tellUnreadableList(playback, grade.cause)}` };
    case "wrong": {
      const { message, belief } = tellFault(playback, grade.fault);
      return { message: `Первая ошибка — в строке ${grade.row}. ${message}`, belief };
    }
  }
}

export function tellUnreadableList(playback: Playback, cause: UnreadableList): string {
  const noun = playback.map ? "клетки" : "вершины";
  switch (cause.kind) {
    case "noSuchNode":
      return cause.text ? `Нет ${noun} ${quoted(cause.text)}.` : `После числа не хватает ${noun}.`;
    case "pairs":
      return "Здесь клетки называют по номерам, как на рисунке.";
    case "noNumber": {
      const name = playback.name(cause.node);
      return `У ${noun} ${name} нет числа. Пиши так: «${name}: 5», а записи разделяй точкой с запятой.`;
    }
  }
}

function tellFault(playback: Playback, fault: TableFault): Diagnosis {
  const { inside, into } = playback.facts.words;
  const subject = (node: number): string => `${playback.map ? "Клетка" : "Вершина"} ${playback.name(node)}`;
  switch (fault.kind) {
    case "pick":
      return tellWrongPick(playback, fault.pick);
    case "missing":
      return fault.isNew
        ? {
            message: `${subject(fault.node)} пропущена: в неё есть ход из ${playback.name(fault.expanded)}, и её кладут ${into}.`,
          }
        : { message: `${subject(fault.node)} потерялась: её ещё не раскрывали, и она по-прежнему ждёт ${inside}.` };
    case "closed":
      return { message: `${subject(fault.node)} уже раскрыта, и ${inside} её больше нет.` };
    case "notReached":
      return { message: `${subject(fault.node)} лишняя: ни из одной раскрытой в неё нет хода.` };
    case "repeated":
      return { message: `${subject(fault.node)} записана лишний раз: второй такой записи ${inside} нет.` };
    case "order":
      return playback.facts.queue === "queue"
        ? { message: "Состав очереди верный, а порядок нет: новые соседи встают в конец, по правилу из условия." }
        : {
            message: `Состав стека верный, а порядок нет: новые соседи ложатся сверху, и выше всех — ${playback.name(fault.first)}.`,
          };
    case "value": {
      const { given, entry, h, cause } = fault;
      const sum = playback.facts.isWeighted ? `${number(entry.g)} ${h < 0 ? "−" : "+"} ${number(Math.abs(h))} = ` : "";
      const right = `${playback.facts.letter} = ${sum}${number(entry.f)}`;
      const { message, belief } = VALUE_CAUSES[cause];
      return {
        message: `У ${playback.name(entry.node)} должно быть ${right}, а не ${number(given)}. ${message}`.trim(),
        belief,
      };
    }
  }
}

const VALUE_CAUSES: Record<ValueCause, Diagnosis> = {
  notImproved: {
    message: "Твоё число было верным раньше, но нашёлся путь дешевле.",
    belief: "найденная цена уже не меняется",
  },
  worsened: {
    message: "Твоё число — цена нового пути, но он дороже известного, и его отбрасывают.",
    belief: "новый путь всегда заменяет старый",
  },
  onlyG: { message: "Твоё число — это g, цена пути от старта." },
  onlyH: { message: "Твоё число — это только h, без пройденного пути." },
  sum: { message: "Твоё число — это g + h, а складывает их только A*." },
  onlyLastMove: {
    message: "Твоё число получится, если учесть только последний ход, а g — цена всего пути от старта.",
    belief: "g — это цена последнего хода",
  },
  parentsF: {
    message: "Твоё число получится, если прибавить ход к f родителя, а прибавляют к его g.",
    belief: "оценки h копятся вдоль пути",
  },
  unknown: { message: "" },
};
