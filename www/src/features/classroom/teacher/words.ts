import type { Forms } from "../../../base/russian";

export const PUPILS: Forms = ["ученик", "ученика", "учеников"];
/** After «у». */
export const OF_PUPILS: Forms = ["ученика", "учеников", "учеников"];
export const REPORTS: Forms = ["отчёт", "отчёта", "отчётов"];
export const TASKS: Forms = ["задача", "задачи", "задач"];
