import type { ReactiveController, ReactiveControllerHost } from "lit";
import { prefersReducedMotion } from "../base/element";

const LONGEST_GLIDE_SECONDS = 2.5;

/** A position from 0 to `last` that can be stepped, dragged and played. It stops playing when off screen. */
export class Timeline implements ReactiveController {
  last = 0;
  /** The player's multiple of `rate`. */
  speed = 1;
  private exact: number;
  private motion: { target: number; rate: () => number } | undefined;
  private frame = 0;
  private isVisible = true;
  private readonly observer = new IntersectionObserver((entries) => {
    this.isVisible = entries.at(-1)?.isIntersecting ?? true;
    this.schedule();
  });

  /** `rate` is in steps a second. An `opening` position of `Infinity` stays at the end, however the end moves. */
  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    public rate: number,
    private readonly opening = Number.POSITIVE_INFINITY,
  ) {
    this.exact = opening;
    host.addController(this);
  }

  get position(): number {
    return Math.min(Math.floor(this.exact), this.last);
  }

  /** The position as a number that can be stored before `last` is known. */
  get place(): number {
    return Math.min(Math.floor(this.exact), Number.MAX_SAFE_INTEGER);
  }

  /** Where a glide under way will stop; otherwise the position. `last` is for a host that has not set it yet. */
  destination(last = this.last): number {
    const target = this.motion?.target ?? Number.POSITIVE_INFINITY;
    return Math.min(Number.isFinite(target) ? target : Math.floor(this.exact), last);
  }

  get isAtEnd(): boolean {
    return this.position === this.last;
  }

  get isPlaying(): boolean {
    return this.motion !== undefined;
  }

  hostConnected(): void {
    this.observer.observe(this.host);
  }

  hostDisconnected(): void {
    this.observer.disconnect();
    this.pause();
  }

  seek(position: number): void {
    this.exact = position >= this.last && this.last > 0 ? Number.POSITIVE_INFINITY : Math.max(0, position);
    this.pause();
  }

  resume(place: number): void {
    this.exact = place;
  }

  /** Back to where it opened. */
  rewind(): void {
    this.exact = this.opening;
    this.pause();
  }

  /** Plays to the end; from the end, all over again. */
  play(): void {
    this.exact = this.isAtEnd ? 0 : this.position;
    this.move(Number.POSITIVE_INFINITY, () => this.rate * this.speed);
  }

  /** Plays forwards to `target` within a few seconds. Backwards, without `animate` or with reduced motion, it jumps. */
  glideTo(target: number, animate = true): void {
    const distance = Math.min(target, this.last) - this.position;
    if (!animate || distance <= 1 || prefersReducedMotion()) {
      this.seek(target);
    } else {
      this.exact = this.position;
      this.move(target, () => Math.max(this.rate * 2, distance / LONGEST_GLIDE_SECONDS));
    }
  }

  pause(): void {
    this.motion = undefined;
    this.schedule();
    this.host.requestUpdate();
  }

  private move(target: number, rate: () => number): void {
    this.motion = { target, rate };
    this.schedule();
    this.host.requestUpdate();
  }

  private schedule(since = performance.now()): void {
    cancelAnimationFrame(this.frame);
    const { motion } = this;
    if (!motion || !this.isVisible) return;
    this.frame = requestAnimationFrame((now) => {
      const before = this.position;
      // A tab that was in the background resumes where it stopped.
      this.exact += (motion.rate() * Math.min(Math.max(now - since, 0), 100)) / 1000;
      if (this.exact >= Math.min(motion.target, this.last)) return this.seek(motion.target);
      if (this.position !== before) this.host.requestUpdate();
      this.schedule(now);
    });
  }
}
