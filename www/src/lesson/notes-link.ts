// How the projector and the window with the teacher's notes keep in step.

import type { ReactiveController, ReactiveControllerHost } from "lit";

export interface OnTheWall {
  kind: "shown";
  /** Tells two projectors in one browser apart. */
  projector: string;
  lesson: string;
  screen: number;
  beat: number;
  beats: number;
  /** The screen that the clicker goes to next. */
  next: number | undefined;
  /** When the class left the title screen. */
  startedAt: number | undefined;
}

export type NotesMessage =
  | OnTheWall
  | { kind: "left"; projector: string }
  | { kind: "hello" }
  /** A clicker sends its keys to whichever window has the focus. */
  | { kind: "turn"; projector: string; direction: 1 | -1 };

export class NotesLink implements ReactiveController {
  private channel: BroadcastChannel | undefined;

  constructor(
    host: ReactiveControllerHost,
    private readonly receive: (message: NotesMessage) => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    try {
      this.channel = new BroadcastChannel("honest-path:notes:1");
      this.channel.onmessage = ({ data }: MessageEvent<NotesMessage>) => this.receive(data);
    } catch {
      // A browser that denies the page its storage may deny it this too. The show goes on without the notes.
    }
  }

  hostDisconnected(): void {
    this.channel?.close();
    this.channel = undefined;
  }

  send(message: NotesMessage): void {
    this.channel?.postMessage(message);
  }
}
