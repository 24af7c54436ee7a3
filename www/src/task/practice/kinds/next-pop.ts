import { html, type TemplateResult } from "lit";
import { counted, ENTRIES, listed } from "../../../common/russian";
import { terrainKey } from "../../../elements/grid/legend";
import type { GridScene } from "../../../elements/grid/scene";
import { gridScene, MARK_KEYS } from "../../../elements/trace/scenes";
import { options, paperMap, prose, say } from "../parts";
import { type Context, chunks, keyOf, type Numbers, type ViewOf, type Wording } from "../view";

const entriesOf = ({ asked }: Context): Numbers[] => chunks(asked.slice(3), 3);
const entryName = ([cell, g, h]: Numbers): string => say`клетка ${cell}: g = ${g}, h = ${h}`;
const sum = (g: number, h: number): string => say`${g} + ${h} = ${g + h}`;

function beaten(opening: string): Wording {
  return (_, cell, g, h, rival, rivalG, rivalH) =>
    say`${opening}Клетка ${cell} даёт f = ${sum(g, h)}, а ${cell === rival ? "другая её запись" : `клетка ${rival}`} — меньше: f = ${sum(rivalG, rivalH)}.`;
}

/** The expanded cell's g, the neighbour's cost, its g, its h and its former g. */
function working({ task }: Context): Numbers {
  return task.questions[1]?.solution[0]?.numbers as Numbers;
}

function picture(context: Context, layers: Partial<GridScene>): TemplateResult {
  const { handles, figure, given, asked } = context;
  const playback = handles.search(figure, given[0], given[1]);
  // Pointing at a cell would give its f away.
  const scene = {
    ...gridScene(playback, playback.seek(asked[0])),
    describe: undefined,
    rings: [],
    text: String,
    ...layers,
  };
  return html`<hp-grid .scene=${scene} label="Поиск; на клетках их номера"></hp-grid>`;
}

function offer({ asked: [, cell, current] }: Context): Partial<GridScene> {
  return { rings: [{ cell: current }, { cell, tone: "best" }] };
}

const isOffer = ({ ask }: Context): boolean => ask === "nextAskG" || ask === "nextAskF";

export const nextPopView: ViewOf<"next"> = {
  id: "next-pop",
  title: "Сыграй за A*",
  blurb: "Выбирай, что достать из кучи, считай g и f, находи устаревшие записи.",
  section: ["#/lesson-1/mechanism", "Урок 1: механизм"],
  beliefs: {
    nextGoalOnPush: "цель попала в кучу — поиск окончен",
    nextTie: "при равных f порядок не важен",
    nextSmallestG: "A* берёт наименьшее g",
    nextSmallestH: "A* берёт клетку, ближайшую к цели",
    nextCountsSteps: "цена пути — это число шагов",
    nextStartCosts: "стартовая клетка тоже чего-то стоит",
    nextForgetsPath: "g — это цена одной клетки",
    nextKeepsOldG: "найденное g больше не меняется",
    nextFreshEntry: "устаревает новая запись",
    nextDuplicateBug: "две записи одной клетки — это ошибка",
    nextExpandsTwice: "раскрывают каждую запись из кучи",
  },
  words: {
    nextTask: (_, start, goal) =>
      say`A* ищет путь из клетки ${start} в клетку ${goal} и уже сделал несколько шагов. Вход на луг стоит 1, в лес — 3; h — манхэттенское расстояние. При равных f первой идёт клетка с меньшим номером.`,
    nextAskPop: () => "Вот все записи кучи. Какую A* достанет следующей?",
    nextAskG: (context, _, cell, current) =>
      say`Раскрываем клетку ${current}, у неё g = ${working(context)[0]}. Какое g будет после этого у соседней клетки ${cell}?`,
    nextAskF: (context, _, cell) => say`Клетка ${cell} идёт в кучу с g = ${working(context)[2]}. Чему равно её f?`,
    nextAskStale: () => "Соседи уже в куче. Укажи устаревшую запись.",
    nextAskFate: (_, __, cell) => say`Запись клетки ${cell} вышла из кучи. Что с ней делает A*?`,
    nextStepPop: (_, cell, g, h, isTied) =>
      say`Наименьшее f = ${sum(g, h)} у клетки ${cell}${isTied ? "; среди записей с таким f у неё меньший номер" : ""}.`,
    nextStepG: ({ asked }, from, cost, g, _, old) =>
      say`До клетки ${asked[2]} дошли за ${from}, вход в клетку ${asked[1]} стоит ${cost}: g = ${sum(from, cost)}.${
        old ? ` Это лучше прежнего: ${g} < ${old}, и в кучу идёт вторая запись.` : ""
      }`,
    nextStepF: ({ asked }, _, __, g, h) =>
      say`От клетки ${asked[1]} до цели по манхэттену ${h}, поэтому f = ${sum(g, h)}.`,
    nextStepStale: (_, cell, stale, best) =>
      say`Для клетки ${cell} найден путь за ${best}, поэтому её запись с g = ${stale} устарела. Искать её в куче не нужно: пусть лежит.`,
    nextStepFate: (_, cell, g, isStale) =>
      isStale
        ? say`Клетка ${cell} уже раскрыта с меньшим g. Запись с g = ${g} пропускаем: это и есть ленивое удаление.`
        : say`Клетка ${cell} ещё не раскрыта, и запись с g = ${g} у неё лучшая. Раскрываем.`,
    nextGoalOnPush: (_, cell, g, h, rival, rivalG, rivalH) =>
      say`Цель ждёт очереди, как все: пока она в куче, путь за ${g} ещё не проверен. Клетка ${rival} даёт f = ${sum(rivalG, rivalH)} и идёт раньше цели ${cell} с f = ${g + h}.`,
    nextTie: (_, cell, g, h, rival) =>
      say`Клетка ${cell} даёт f = ${g + h}, но у клетки ${rival} столько же, а номер меньше.`,
    nextSmallestG: beaten("Только по g выбирает Дейкстра. "),
    nextSmallestH: beaten("Только по h выбирает жадный поиск. "),
    nextLargerF: beaten(""),
    nextCountsSteps: (context, reply) =>
      say`${reply} вышло бы, если бы этот шаг стоил 1. Но платят за вход, а клетка ${context.asked[1]} — лес.`,
    nextStartCosts: ({ given }, reply) =>
      say`${reply} больше нужного ровно на цену клетки ${given[0]}. Отряд уже стоит в ней и за неё не платит.`,
    nextForgetsPath: (context, reply) =>
      say`${reply} — только последний шаг. До клетки ${context.asked[2]} уже потрачено ${working(context)[0]}.`,
    nextKeepsOldG: ({ asked }, reply) =>
      say`${reply} — цена старого пути. Через клетку ${asked[2]} выходит дешевле, и g надо улучшить.`,
    nextWrongG: (context, reply) =>
      say`До клетки ${context.asked[2]} потрачено ${working(context)[0]}. При g = ${reply} вход в клетку ${context.asked[1]} стоил бы ${reply - working(context)[0]}, а это лес.`,
    nextOnlyH: (_, reply) => say`${reply} — это только h. В f входит и уже пройденный путь.`,
    nextHOfParent: ({ asked }, reply) =>
      say`${reply} получается с h клетки ${asked[2]}. У клетки ${asked[1]} своё расстояние до цели.`,
    nextWrongF: (context, reply) =>
      say`При f = ${reply} вышло бы h = ${reply - working(context)[2]}. Посчитай шаги от клетки ${context.asked[1]} до цели, не глядя на лес и горы.`,
    nextAlsoStale: (_, cell) =>
      say`Клетка ${cell} уже раскрыта с меньшим g. Устарела и ещё одна запись: у той клетки, что лежит в куче дважды.`,
    nextOnlyEntry: (_, cell, g) => say`У клетки ${cell} запись одна, и пути дешевле ${g} к ней не найдено.`,
    nextFreshEntry: (_, cell, g) =>
      say`g = ${g} — цена лучшего известного пути в клетку ${cell}. Эта запись как раз нужна.`,
    nextDuplicateBug: (_, cell) =>
      say`Клетка ${cell} лежит в куче дважды нарочно: чтобы удалить старую запись, пришлось бы искать её перебором. Дешевле пропустить её потом.`,
    nextExpandsTwice: (_, cell, g) =>
      say`Клетка ${cell} уже раскрыта с g меньше ${g}. Её соседи получили бы только пути дороже известных.`,
    nextSkipsFresh: (_, cell, g) =>
      say`Клетка ${cell} ещё не раскрыта, а запись с g = ${g} у неё лучшая. Пропустишь её — потеряешь лучший путь через эту клетку.`,
  },
  hint: ({ ask }) =>
    ask === "nextAskPop"
      ? "Сложи g и h в каждой записи. При равных суммах сравни номера клеток."
      : ask === "nextAskG"
        ? "К g раскрываемой клетки прибавь цену клетки, в которую входишь."
        : ask === "nextAskF"
          ? "f = g + h, где h — число столбцов плюс число строк до цели."
          : "Запись устарела, если для той же клетки найден путь дешевле. Раскрывают клетку один раз, по лучшей записи.",
  board: (desk) => html`
    ${picture(desk, isOffer(desk) ? offer(desk) : desk.ask === "nextAskFate" ? { rings: [{ cell: desk.asked[1] }] } : {})}
    <div class="legend">${terrainKey("forest")}${terrainKey("mountain")}${MARK_KEYS}</div>
    ${isOffer(desk) ? html`<p class="small muted">В куче: ${prose(entriesOf(desk).map(entryName).join("; "))}.</p>` : ""}`,
  controls: (desk) => {
    if (isOffer(desk)) return undefined;
    if (desk.ask === "nextAskFate") return options(desk, ["Раскрывает клетку", "Пропускает запись"]);
    const duplicates = desk.ask === "nextAskStale" ? ["Две записи одной клетки — это ошибка в программе"] : [];
    return options(desk, [...entriesOf(desk).map(entryName), ...duplicates]);
  },
  evidence: (context, topic, [cell, g, h, rival, rivalG, rivalH = 0]) => {
    if (isOffer(context)) return undefined;
    if (topic.startsWith("nextStep")) return picture(context, { rings: [{ cell, tone: "good" }] });
    if (context.ask !== "nextAskPop") return undefined;
    const text = (at: number): string => (at === cell ? `f=${g + h}` : at === rival ? `f=${rivalG + rivalH}` : "");
    return cell === rival
      ? undefined
      : picture(context, {
          text,
          rings: [
            { cell, tone: "bad" },
            { cell: rival, tone: "good" },
          ],
        });
  },
  paper: (questions) => {
    const [first, second = first] = questions;
    const playback = first.handles.search(first.figure, first.given[0], first.given[1]);
    playback.seek(first.asked[0]);
    const notes = Object.fromEntries([...playback.run.marks()].map((mark, cell) => [cell, mark === 2 ? "✓" : ""]));
    const solved = (topic: string): Numbers[] =>
      first.task.questions.flatMap(({ solution: [step] }) => (step?.topic === topic ? [step.numbers as Numbers] : []));
    const [stale] = solved("nextStepStale");
    const pops = solved("nextStepPop").map(([cell, g, h]) => {
      const isSkipped = solved("nextStepFate").some((fate) => fate[0] === cell && fate[1] === g && fate[2]);
      return say`${cell} (f = ${g + h}${isSkipped ? ", пропуск" : ""})`;
    });
    return {
      figure: html`${paperMap(first, first.figure, { ...notes, [first.given[1]]: "цель" })}
        <p>✓ — раскрыта. В куче (клетка: g): ${listed(entriesOf(first).map(([cell, g]) => `(${cell}:\u00a0${g})`))}.</p>`,
      hasLongAnswers: true,
      questions: [
        `Следующие ${counted(first.given[2], ENTRIES)} из кучи, клетка и f:`,
        say`g и f клетки ${second.asked[1]} после первой из них:`,
        ...(stale ? ["Какая запись при этом устарела?"] : []),
      ],
      key: [
        pops.join(", "),
        say`g = ${keyOf(first, 1)}, f = ${keyOf(first, 2)}`,
        ...(stale ? [say`клетка ${stale[0]} с g = ${stale[1]}`] : []),
      ],
    };
  },
};
