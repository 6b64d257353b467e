// Starts workers, as many and as large as the device can bear.

import loadBrotli, { decompress } from "brotli-dec-wasm/web";

import { fromBase64 } from "../bytes.ts";
import { messageOf, Unsupported } from "./errors.ts";
import type { FromWorker, ToWorker } from "./messages.ts";

const MEGABYTE = 2 ** 20;
/** Only Chromium tells. */
const gigabytes = (navigator as { deviceMemory?: number }).deviceMemory ?? 8;
const cores = Math.min(navigator.hardwareConcurrency, gigabytes < 8 ? Math.ceil(gigabytes) : 16);

/**
 * A study is synchronous, so it can wait for other workers only where the browser can suspend it. It then does
 * so even on one core, since in Chromium a page from disk can stop a study only while that waits.
 */
export const FIGHTERS = WebAssembly.Suspending ? cores : 0;

/** The bytes of layouts that one worker may keep: its share of what the command keeps, and two that it borrows. */
export const BUDGET = Math.floor((Math.min(256, 64 * gigabytes) / Math.max(FIGHTERS, 1) + 16) * MEGABYTE);

/** An engine never gives memory back, so one that has needed more than this is not kept. */
export const MOST_MEMORY = BUDGET + 128 * MEGABYTE;

/** What `build.ts` has put in the page. */
const embedded = (id: string) => document.getElementById(id)?.textContent ?? "";

const source = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));
let module: WebAssembly.Module;

/** No worker can start before this. */
export const compiled = compile();

async function compile() {
  try {
    await loadBrotli({ module_or_path: fromBase64(embedded("brotli")) });
    module = await WebAssembly.compile(decompress(fromBase64(embedded("engine"))) as BufferSource);
  } catch (cause) {
    throw new Unsupported(messageOf(cause), { cause });
  }
}

export class EngineWorker {
  hear: (message: FromWorker) => void = () => {};
  readonly #worker = new Worker(source);

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.hear(data);
    this.#worker.onerror = (event) => this.hear({ kind: "failed", cause: event.message });
    this.tell({ kind: "start", module });
  }

  tell(message: ToWorker, ...transfer: Transferable[]) {
    this.#worker.postMessage(message, transfer);
  }

  end() {
    this.hear = () => {};
    this.#worker.terminate();
  }
}
