import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { Session } from "./webdriver";

interface Driver {
  /** The programs that must be on PATH, and where to get them. */
  needs: string[];
  advice: string;
  command(port: number): [string, ...string[]];
  capabilities: object;
}

export const DRIVERS: Record<string, Driver> = {
  firefox: {
    needs: ["geckodriver"],
    advice: "install Firefox and geckodriver; conda-forge has both, and Firefox 115 too. FIREFOX names another Firefox",
    command: (port) => ["geckodriver", "--port", String(port)],
    capabilities: {
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX,
        args: ["-headless"],
        prefs: { "ui.prefersReducedMotion": 1 },
      },
    },
  },
  webkit: {
    needs: ["WebKitWebDriver", "xvfb-run"],
    advice: "on Debian, `apt install webkit2gtk-driver xvfb xauth`",
    command: (port) => ["xvfb-run", "-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`],
    // Without options the driver starts its own MiniBrowser.
    capabilities: {},
  },
};

/** Starts the driver and its browser, and stops both when `use` is done. */
export async function withBrowser<Value>(driver: Driver, use: (session: Session) => Promise<Value>): Promise<Value> {
  const missing = driver.needs.find((program) => spawnSync(program, ["--help"]).error);
  if (missing) throw new Error(`${missing} is not on PATH: ${driver.advice}`);
  const port = await freePort();
  const [program, ...options] = driver.command(port);
  // In a group of its own, so that the X server and the browser stop with it.
  const { pid } = spawn(program, options, { stdio: "ignore", detached: true });
  try {
    const session = await Session.open(port, driver.capabilities);
    return await use(session).finally(() => session.close());
  } finally {
    if (pid) process.kill(process.platform === "win32" ? pid : -pid);
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
