// The homework that reports have come in for.

import { type Pupil, type Register, type ReportSender, rowsOf } from "astar-wasm";
import { forgetGrades } from "./grades";
import { eraseReports, type KeptReport } from "./inbox";
import { settings } from "./settings";

export interface Assignment {
  /** The homework's. */
  id: string;
  title: string;
  /** By id, in the order of their arrival. */
  reports: Map<string, KeptReport>;
  /** When the first of them came. */
  firstAt: number;
}

/** The newest first. A late report does not make an old homework new. */
export function assignmentsOf(reports: readonly KeptReport[]): Assignment[] {
  const byId = new Map<string, Assignment>();
  for (const report of reports) {
    if (!report.facts) continue;
    const { homework: id, title } = report.facts;
    const assignment = byId.get(id) ?? { id, title, reports: new Map(), firstAt: report.receivedAt };
    byId.set(id, assignment);
    assignment.reports.set(report.id, report);
  }
  return [...byId.values()].reverse();
}

export function isArchived({ id }: Assignment): boolean {
  return settings.item(id).read().isArchived;
}

export function senderOf({ id, name, facts }: KeptReport): ReportSender {
  return { id, name, device: facts?.device ?? 0, seed: facts?.seed, workedAt: facts?.workedAt ?? 0 };
}

/** One for each row of its tables. */
export function pupilsOf({ id, reports }: Assignment, register: Register, withRemoved = false): Pupil[] {
  const { decisions } = settings.item(id).read();
  const sender = (report: KeptReport): ReportSender => {
    const decision = decisions[report.id];
    return { ...senderOf(report), decision: withRemoved && decision === "removed" ? undefined : decision };
  };
  return rowsOf([...reports.values()].map(sender), register);
}

export async function eraseAssignment({ id, reports }: Assignment): Promise<void> {
  await eraseReports([...reports.keys()]);
  await forgetGrades(id);
  settings.item(id).remove();
}

export function reportsAddress(assignment: string, group?: string): string {
  return `#/teacher/reports?work=${assignment}${group ? `&class=${group}` : ""}`;
}
