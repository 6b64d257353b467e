// Drives a stock Firefox or WebKit by the W3C's WebDriver protocol. Playwright drives only its own builds of them.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import type { TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { find, inFolder, PATIENCE_MILLISECONDS } from "./programs.ts";

/** The protocol's key for an element's id. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
type Element = { [ELEMENT]: string };

/** Each one's driver, and what to ask of it. */
const BROWSERS = {
  Firefox: (port: number, home: string) => ({
    command: [find("GECKODRIVER", "geckodriver"), `--port=${port}`, "--websocket-port=0"],
    capabilities: {
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX,
        args: ["-headless"],
        prefs: { "browser.download.folderList": 2, "browser.download.dir": home, "intl.accept_languages": "en" },
      },
    },
  }),
  WebKit: (port: number) => ({
    command: ["xvfb-run", "--auto-servernum", find("WEBKIT_DRIVER", "WebKitWebDriver"), `--port=${port}`],
    capabilities: {},
  }),
};
export type Browser = keyof typeof BROWSERS;

/** WebKit's driver is for Linux only. */
export const OTHER_BROWSERS: Browser[] = process.platform === "linux" ? ["Firefox", "WebKit"] : ["Firefox"];

/** Tries until `attempt` no longer throws. */
export async function eventually<T>(attempt: () => T | Promise<T>) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(200);
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function send<T>(address: string, body?: object, method = body ? "POST" : "GET") {
  const response = await fetch(address, {
    method,
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  const { value } = (await response.json()) as { value: T };
  assert.ok(response.ok, `${JSON.stringify(body)}: ${JSON.stringify(value)}`);
  return value;
}

export class Tab {
  private constructor(
    private readonly session: string,
    /** Where its downloads go. */
    readonly home: string,
  ) {}

  /** A browser with a new profile, until the end of the test. */
  static async open(test: TestContext, browser: Browser) {
    const port = await freePort();
    const home = mkdtempSync(inFolder(browser));
    const { command, capabilities } = BROWSERS[browser](port, home);
    const [program = "", ...args] = command;
    const env = { ...process.env, HOME: home, LANGUAGE: "en" };
    // In a group of its own, so that all that it starts can be ended with it.
    const driver = spawn(program, args, { env, stdio: "ignore", detached: true });
    await once(driver, "spawn");
    let session = "";
    test.after(async () => {
      await send(session, undefined, "DELETE").finally(() => process.kill(-driver.pid!));
    });
    const server = `http://127.0.0.1:${port}`;
    await eventually(() => send(`${server}/status`));
    const alwaysMatch = { ...capabilities, timeouts: { script: PATIENCE_MILLISECONDS } };
    const { sessionId } = await send<{ sessionId: string }>(`${server}/session`, { capabilities: { alwaysMatch } });
    session = `${server}/session/${sessionId}`;
    return new Tab(session, home);
  }

  #send<T>(path: string, body?: object) {
    return send<T>(`${this.session}/${path}`, body);
  }

  async goto(url: string) {
    await this.#send("url", { url });
  }

  async reload() {
    await this.#send("refresh", {});
  }

  /** Presses a key with Ctrl, or on a Mac with Command. */
  async shortcut(key: string) {
    const modifier = process.platform === "darwin" ? "\uE03D" : "\uE009";
    const down = [modifier, key].map((value) => ({ type: "keyDown", value }));
    const up = [key, modifier].map((value) => ({ type: "keyUp", value }));
    await this.#send("actions", { actions: [{ type: "key", id: "keyboard", actions: [...down, ...up] }] });
  }

  /** The value of an expression, or of its promise. */
  evaluate<T>(expression: string) {
    return this.#send<T>("execute/sync", { script: `return ${expression}`, args: [] });
  }

  /** Waits until the element at an XPath is there, and takes the action. */
  #act<T>(xpath: string, action: (element: Element) => Promise<T>) {
    return eventually(async () => action(await this.#send<Element>("element", { using: "xpath", value: xpath })));
  }

  click(xpath: string) {
    return this.#act(xpath, (element) => this.#send(`element/${element[ELEMENT]}/click`, {}));
  }

  /** Into a file input, it is the file's path. */
  type(xpath: string, text: string) {
    return this.#act(xpath, (element) => this.#send(`element/${element[ELEMENT]}/value`, { text }));
  }

  property(xpath: string, name: "textContent" | "value") {
    return this.#act(xpath, (element) => this.#send<string>(`element/${element[ELEMENT]}/property/${name}`));
  }

  async inFrame(xpath: string, work: () => Promise<unknown>) {
    await this.#act(xpath, (id) => this.#send("frame", { id }));
    await work().finally(() => this.#send("frame", { id: null }));
  }
}
