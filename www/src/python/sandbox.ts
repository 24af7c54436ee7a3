import { PythonError } from "./error";
import type { Image, Reply, Request } from "./protocol";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";

/** Starts the worker and hands it the page's port. The worker inherits the frame's policy. */
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data, ports: [port, alarm] }) => {
  if (source !== parent) return;
  onmessage = null;
  try {
    self.worker = new Worker(data, { type: "module" });
    worker.onerror = (event) => { event.preventDefault(); alarm.postMessage(String(event.message)); };
    worker.postMessage(null, [port]);
  } catch (error) {
    alarm.postMessage(String(error));
  }
};
</script>`;

/**
 * One interpreter, in a worker, in a frame with no origin and no network. Only messages come out of it, and removing
 * the frame ends it whatever it is doing.
 */
export class Sandbox {
  isClosed = false;
  private readonly frame = document.createElement("iframe");
  private readonly channel = new MessageChannel();
  private readonly alarm = new MessageChannel();
  private fail: (error: PythonError) => void = () => {};

  /** Resolves when Python is ready, with a snapshot if the image had none. */
  async start(workerUrl: string, image: Image): Promise<Uint8Array | undefined> {
    const { frame, channel, alarm } = this;
    frame.setAttribute("sandbox", "allow-scripts");
    Object.assign(frame, { hidden: true, title: "Python", srcdoc: FRAME });
    frame.onload = () => frame.contentWindow?.postMessage(workerUrl, "*", [channel.port2, alarm.port2]);
    alarm.port1.onmessage = ({ data }) => this.close(new PythonError("crashed", String(data)));
    document.body.append(frame);
    const reply = await this.exchange(image);
    return reply.type === "ready" ? reply.snapshot : undefined;
  }

  async call(request: Request, seconds: number): Promise<unknown> {
    const clock = window.setTimeout(() => this.close(new PythonError("timeout")), seconds * 1000);
    const reply = await this.exchange(request).finally(() => clearTimeout(clock));
    if (reply.type !== "result") throw new PythonError("crashed");
    return JSON.parse(reply.json);
  }

  close(reason = new PythonError("cancelled")): void {
    this.isClosed = true;
    this.channel.port1.close();
    this.alarm.port1.close();
    this.frame.remove();
    this.fail(reason);
  }

  private exchange(message: Image | Request): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (this.isClosed) return reject(new PythonError("cancelled"));
      this.fail = reject;
      this.channel.port1.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data.type === "failed") this.close(new PythonError(data.kind, data.detail));
        else resolve(data);
      };
      this.channel.port1.postMessage(message);
    });
  }
}
