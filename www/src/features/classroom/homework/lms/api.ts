// The SCORM 1.2 run-time, which an LMS offers as `API` on a window above this one or above its opener.

interface Api {
  LMSInitialize(empty: ""): unknown;
  LMSFinish(empty: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ""): unknown;
}

export interface Standing {
  percent: number;
  isComplete: boolean;
  suspended: string;
}

function apiAbove(start: Window | null | undefined): Api | undefined {
  for (let view = start; view; view = view.parent === view ? undefined : view.parent) {
    try {
      const { API } = view as Window & { API?: Api };
      if (API && "LMSInitialize" in API) return API;
    } catch {
      // A window of another origin.
    }
  }
  return undefined;
}

/** An LMS answers with a string or a boolean, and may throw when its server is out of reach. */
function succeeds(call: () => unknown): boolean {
  try {
    return String(call()) === "true";
  } catch {
    return false;
  }
}

export class Lms {
  private readonly began = Date.now();
  private hasFailed = false;

  private constructor(private readonly api: Api) {}

  static connect(): Lms | undefined {
    const api = apiAbove(window) ?? apiAbove(window.opener) ?? apiAbove(window.top?.opener);
    if (!api) return undefined;
    const lms = new Lms(api);
    // If only this frame was reloaded, the session may be open already.
    return succeeds(() => api.LMSInitialize("")) || lms.get("cmi.core.lesson_status") ? lms : undefined;
  }

  get(name: string): string {
    try {
      return String(this.api.LMSGetValue(name) ?? "");
    } catch {
      return "";
    }
  }

  /** Tells whether the LMS has stored it. */
  report({ percent, isComplete, suspended }: Standing): boolean {
    // Moodle sends only what has changed since the last commit, even if that one failed. So all of it changes first.
    if (this.hasFailed)
      this.commit(
        { percent: percent + (percent < 100 ? 0.001 : -0.001), isComplete: false, suspended: `${suspended}.` },
        "",
      );
    this.hasFailed = !this.commit({ percent, isComplete, suspended }, "suspend");
    return !this.hasFailed;
  }

  finish(): void {
    const seconds = Math.min(Math.max(0, Math.round((Date.now() - this.began) / 1000)), 9999 * 3600);
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    this.set("cmi.core.session_time", parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":"));
    succeeds(() => this.api.LMSFinish(""));
  }

  private commit({ percent, isComplete, suspended }: Standing, exit: string): boolean {
    // Not every LMS has these two.
    this.set("cmi.core.score.min", "0");
    this.set("cmi.core.score.max", "100");
    const taken = [
      this.set("cmi.core.score.raw", String(Number(percent.toFixed(3)))),
      this.set("cmi.core.lesson_status", isComplete ? "completed" : "incomplete"),
      this.set("cmi.suspend_data", suspended),
      this.set("cmi.core.exit", exit),
    ];
    return succeeds(() => this.api.LMSCommit("")) && !taken.includes(false);
  }

  private set(name: string, value: string): boolean {
    return succeeds(() => this.api.LMSSetValue(name, value));
  }
}
