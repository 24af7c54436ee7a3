import { LIMITS } from "./limits";

const MESSAGES = {
  missing:
    "Не удалось загрузить файл python.js: в нём Python и редактор. Он должен лежать в одной папке с этой страницей. " +
    "Если страница открыта с сайта, проверь интернет.",
  outdated:
    "Файл python.js — от другой версии страницы. Обнови страницу; если не поможет, оба файла нужно заменить вместе.",
  unsupported:
    "В этом браузере Python не запустился: скорее всего, браузер слишком старый. Попробуй свежий Chrome, Firefox " +
    "или Safari. Уроки и остальные задачи работают и здесь.",
  timeout:
    "Программа слишком долго не отвечала, и её пришлось остановить. Так бывает, когда одно действие очень велико: " +
    "например, сумма огромного range или огромная степень.",
  memory: `Программе не хватило памяти: ей отведено ${LIMITS.memoryMegabytes} МБ.`,
  crashed:
    "Python аварийно остановился. Так бывает при очень глубокой рекурсии или вложенности. Следующий запуск начнётся " +
    "с чистого листа.",
  cancelled: "Запуск остановлен.",
};

export type PythonErrorKind = keyof typeof MESSAGES;

/** Python itself could not answer. What a program did wrong is a `Failure`, and comes back as a result. */
export class PythonError extends Error {
  constructor(
    readonly kind: PythonErrorKind,
    /** For a developer: the browser's or the runner's own words. */
    readonly detail = "",
  ) {
    super(MESSAGES[kind]);
  }

  /** Whether no program could have run, so that this one is not to blame. */
  get isUnavailable(): boolean {
    return this.kind === "missing" || this.kind === "outdated" || this.kind === "unsupported";
  }
}
