import type {
  NextPopAsk,
  NextPopEntry,
  NextPopFinding,
  NextPopMoment,
  NextPopOffer,
  NextPopStep,
  NextPopTask,
} from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { counted, ENTRIES, listed } from "../../../base/russian";
import { terrainKey } from "../../../pictures/grid/legend";
import type { GridScene, Ring } from "../../../pictures/grid/scene";
import { gridScene, MARK_KEYS } from "../../../pictures/trace/scenes";
import { type Context, defineKind, type Paper, type Task, type Told } from "../../../task/kind";
import { prose, say } from "../../../task/words";
import { paperMap } from "../parts";

type Here = Context<NextPopTask, NextPopAsk>;
type Pick = { chosen: NextPopEntry; top: NextPopEntry };

/** Among a run's marks. */
const CLOSED = 2;
const STALE_HINT =
  "Запись устарела, если для той же клетки найден путь дешевле. Раскрывают клетку один раз, по лучшей записи.";

const entryName = ({ cell, g, h }: NextPopEntry): string => say`клетка ${cell}: g = ${g}, h = ${h}`;
const sum = (g: number, h: number): string => say`${g} + ${h} = ${g + h}`;
const f = ({ g, h }: NextPopEntry): string => `f = ${sum(g, h)}`;

function picture({ handles, given: { map, start, goal }, ask }: Here, rings: Ring[]): TemplateResult {
  const playback = handles.search(map, { start, goal });
  // Pointing at a cell would give its f away.
  const scene: GridScene = {
    ...gridScene(playback, playback.seek(ask.moment.step)),
    describe: undefined,
    text: String,
    rings,
  };
  return html`<hp-grid .scene=${scene} label="Поиск; на клетках их номера"></hp-grid>`;
}

function board(context: Here, rings: Ring[] = []): TemplateResult {
  return html`${picture(context, rings)}<div class="legend">${terrainKey("forest")}${terrainKey("mountain")}${MARK_KEYS}</div>`;
}

function offerBoard(context: Here, { from, to }: NextPopOffer): TemplateResult {
  const entries = context.ask.moment.entries.map(entryName).join("; ");
  return html`${board(context, [{ cell: from.cell }, { cell: to.cell, tone: "best" }])}
    <p class="small muted">В куче: ${prose(entries)}.</p>`;
}

function atCell(text: string, cell: number, context: Here): Told {
  return { text, figure: picture(context, [{ cell, tone: "good" }]) };
}

function compared(text: string, { chosen, top }: Pick, context: Here): Told {
  const ring = ({ cell, g, h }: NextPopEntry, tone: Ring["tone"]): Ring => ({ cell, tone, label: `f=${g + h}` });
  return {
    text,
    figure: chosen.cell === top.cell ? undefined : picture(context, [ring(chosen, "bad"), ring(top, "good")]),
  };
}

function beaten(opening: string, pick: Pick, context: Here): Told {
  const { chosen, top } = pick;
  const rival = chosen.cell === top.cell ? "другая её запись" : `клетка ${top.cell}`;
  return compared(
    say`${opening}Клетка ${chosen.cell} даёт ${f(chosen)}, а ${rival} — меньше: ${f(top)}.`,
    pick,
    context,
  );
}

export const nextPop = defineKind<NextPopTask, NextPopAsk, NextPopStep, NextPopFinding>({
  source: "practice",
  id: "next-pop",
  title: "Сыграй за A*",
  blurb: "Выбирай, что достать из кучи, считай g и f, находи устаревшие записи.",
  lesson: 1,
  section: ["#/lesson-1/mechanism", "Урок 1: механизм"],
  statement: ({ given: { start, goal } }) =>
    say`A* ищет путь из клетки ${start} в клетку ${goal} и уже сделал несколько шагов. Ходить можно в четыре стороны, горы непроходимы. Вход на луг стоит 1, в лес — 3; h — манхэттенское расстояние. При равных f первой идёт клетка с меньшим номером.`,
  asks: {
    pop: ({ moment }, context) => ({
      text: "Вот все записи кучи. Какую A* достанет следующей?",
      hint: "Сложи g и h в каждой записи. При равных суммах сравни номера клеток.",
      board: () => board(context),
      options: moment.entries.map(entryName),
    }),
    g: ({ offer }, context) => ({
      text: say`Раскрываем клетку ${offer.from.cell}, у неё g = ${offer.from.g}. Какое g будет после этого у соседней клетки ${offer.to.cell}?`,
      hint: "К g раскрываемой клетки прибавь цену клетки, в которую входишь.",
      board: () => offerBoard(context, offer),
    }),
    f: ({ offer }, context) => ({
      text: say`Клетка ${offer.to.cell} идёт в кучу с g = ${offer.to.g}. Чему равно её f?`,
      hint: "f = g + h, где h — число столбцов плюс число строк до цели.",
      board: () => offerBoard(context, offer),
    }),
    stale: ({ moment }, context) => ({
      text: "Соседи уже в куче. Укажи устаревшую запись.",
      hint: STALE_HINT,
      board: () => board(context),
      options: [...moment.entries.map(entryName), "Две записи одной клетки — это ошибка в программе"],
    }),
    fate: ({ cell }, context) => ({
      text: say`Запись клетки ${cell} вышла из кучи. Что с ней делает A*?`,
      hint: STALE_HINT,
      board: () => board(context, [{ cell }]),
      options: ["Раскрывает клетку", "Пропускает запись"],
    }),
  },
  steps: {
    pop: ({ top, isTied }, context) =>
      atCell(
        say`Наименьшее ${f(top)} у клетки ${top.cell}${isTied ? "; среди записей с таким f у неё меньший номер" : ""}.`,
        top.cell,
        context,
      ),
    g: ({ offer: { from, to, cost, oldG } }) => {
      const improvement =
        oldG === undefined ? "" : say` Это лучше прежнего: ${to.g} < ${oldG}, и в кучу идёт вторая запись.`;
      return say`До клетки ${from.cell} дошли за ${from.g}, вход в клетку ${to.cell} стоит ${cost}: g = ${sum(from.g, cost)}.${improvement}`;
    },
    f: ({ offer: { to } }) => say`От клетки ${to.cell} до цели по манхэттену ${to.h}, поэтому ${f(to)}.`,
    stale: ({ cell, staleG, bestG }, context) =>
      atCell(
        say`Для клетки ${cell} найден путь за ${bestG}, поэтому её запись с g = ${staleG} устарела. Искать её в куче не нужно: пусть лежит.`,
        cell,
        context,
      ),
    fate: ({ entry: { cell, g }, isStale }) =>
      isStale
        ? say`Клетка ${cell} уже раскрыта с меньшим g. Запись с g = ${g} пропускаем: это и есть ленивое удаление.`
        : say`Клетка ${cell} ещё не раскрыта, и запись с g = ${g} у неё лучшая. Раскрываем.`,
  },
  findings: {
    goalOnPush: ({ chosen, top }, context) =>
      compared(
        say`Цель ждёт очереди, как все: пока она в куче, путь за ${chosen.g} ещё не проверен. Клетка ${top.cell} даёт ${f(top)} и идёт раньше цели ${chosen.cell} с f = ${chosen.g}.`,
        { chosen, top },
        context,
      ),
    tie: ({ chosen, top }, context) =>
      compared(
        say`Клетка ${chosen.cell} даёт ${f(chosen)}, но у клетки ${top.cell} столько же, а номер меньше.`,
        { chosen, top },
        context,
      ),
    smallestG: (pick, context) => beaten("Только по g выбирает Дейкстра. ", pick, context),
    smallestH: (pick, context) => beaten("Только по h выбирает жадный поиск. ", pick, context),
    largerF: (pick, context) => beaten("", pick, context),
    keepsOldG: ({ reply, offer }) =>
      say`${reply} — цена старого пути. Через клетку ${offer.from.cell} выходит дешевле, и g надо улучшить.`,
    countsSteps: ({ reply, offer }) =>
      say`${reply} вышло бы, если бы этот шаг стоил 1. Но платят за вход, а клетка ${offer.to.cell} — лес.`,
    startCosts: ({ reply }, { given }) =>
      say`${reply} больше нужного ровно на цену клетки ${given.start}. Отряд уже стоит в ней и за неё не платит.`,
    forgetsPath: ({ reply, offer: { from } }) =>
      say`${reply} — только последний шаг. До клетки ${from.cell} уже потрачено ${from.g}.`,
    wrongG: ({ reply, offer: { from, to }, impliedCost }) =>
      say`До клетки ${from.cell} потрачено ${from.g}. При g = ${reply} вход в клетку ${to.cell} стоил бы ${impliedCost}, а это лес.`,
    onlyH: ({ reply }) => say`${reply} — это только h. В f входит и уже пройденный путь.`,
    hOfParent: ({ reply, offer: { from, to } }) =>
      say`${reply} получается с h клетки ${from.cell}. У клетки ${to.cell} своё расстояние до цели.`,
    wrongF: ({ reply, offer, impliedH }) =>
      say`При f = ${reply} вышло бы h = ${impliedH}. Посчитай шаги от клетки ${offer.to.cell} до цели, не глядя на лес и горы.`,
    alsoStale: ({ entry }) =>
      say`Клетка ${entry.cell} уже раскрыта с меньшим g. Устарела и ещё одна запись: у той клетки, что лежит в куче дважды.`,
    onlyEntry: ({ entry }) => say`У клетки ${entry.cell} запись одна, и пути дешевле ${entry.g} к ней не найдено.`,
    freshEntry: ({ entry }) =>
      say`g = ${entry.g} — цена лучшего известного пути в клетку ${entry.cell}. Эта запись как раз нужна.`,
    duplicateBug: ({ cell }) =>
      say`Клетка ${cell} лежит в куче дважды нарочно: чтобы удалить старую запись, пришлось бы искать её перебором. Дешевле пропустить её потом.`,
    expandsTwice: ({ entry }) =>
      say`Клетка ${entry.cell} уже раскрыта с g меньше ${entry.g}. Её соседи получили бы только пути дороже известных.`,
    skipsFresh: ({ entry }) =>
      say`Клетка ${entry.cell} ещё не раскрыта, а запись с g = ${entry.g} у неё лучшая. Пропустишь её — потеряешь лучший путь через эту клетку.`,
  },
  beliefs: {
    goalOnPush: "цель попала в кучу — поиск окончен",
    tie: "при равных f порядок не важен",
    smallestG: "A* берёт наименьшее g",
    smallestH: "A* берёт клетку, ближайшую к цели",
    countsSteps: "цена пути — это число шагов",
    startCosts: "стартовая клетка тоже чего-то стоит",
    forgetsPath: "g — это цена одной клетки",
    keepsOldG: "найденное g больше не меняется",
    freshEntry: "устаревает новая запись",
    duplicateBug: "две записи одной клетки — это ошибка",
    expandsTwice: "раскрывают каждую запись из кучи",
  },
  paper,
});

function paper(task: Task<NextPopTask, NextPopAsk, NextPopStep>): Paper {
  const steps = task.questions.flatMap(({ solution }) => solution);
  const pops = steps.flatMap((step, index) => {
    if (step.kind !== "pop") return [];
    const fate = steps[index + 1];
    const skip = fate?.kind === "fate" && fate.isStale ? ", пропуск" : "";
    return [say`${step.top.cell} (f = ${step.top.g + step.top.h}${skip})`];
  });
  const [questions, key] = [[`Следующие ${counted(task.given.pops, ENTRIES)} из кучи, клетка и f:`], [pops.join(", ")]];
  for (const step of steps) {
    if (step.kind === "f") {
      const { cell, g, h } = step.offer.to;
      questions.push(say`g и f клетки ${cell} после первой из них:`);
      key.push(say`g = ${g}, f = ${g + h}`);
    } else if (step.kind === "stale") {
      questions.push("Какая запись при этом устарела?");
      key.push(say`клетка ${step.cell} с g = ${step.staleG}`);
    }
  }
  const moment = task.questions[0]?.ask.moment;
  return { figure: moment ? paperFigure(task, moment) : nothing, hasLongAnswers: true, questions, key };
}

function paperFigure(
  { handles, given: { map, start, goal } }: Task<NextPopTask>,
  moment: NextPopMoment,
): TemplateResult {
  const playback = handles.search(map, { start, goal });
  playback.seek(moment.step);
  const notes = Object.fromEntries([...playback.run.marks()].map((mark, cell) => [cell, mark === CLOSED ? "✓" : ""]));
  const entries = listed(moment.entries.map(({ cell, g }) => `(${cell}:\u00a0${g})`));
  return html`${paperMap(handles, map, { ...notes, [goal]: "цель" })}
    <p>▲ — гора, без подписи — луг, ✓ — раскрыта. В куче (клетка: g): ${entries}.</p>`;
}
