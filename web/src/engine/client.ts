// Calls the engine. Each call has a worker of its own, so none waits for another or outlives a fault.

import loadBrotli, { decompress } from "brotli-dec-wasm/web";

import { fromBase64 } from "../bytes.ts";
import type { Calls, Diagnostic, FromWorker, Standing, ToWorker } from "./protocol.ts";

/** The worker's source, which `build.ts` puts here. */
declare const WORKER: string;

const source = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
const compiled = compile();

async function compile() {
  try {
    const embedded = (id: string) => fromBase64(document.getElementById(id)?.textContent ?? "");

    await loadBrotli({ module_or_path: embedded("brotli") });
    return await WebAssembly.compile(decompress(embedded("engine")) as BufferSource);
  } catch (cause) {
    throw new Error(
      "this browser cannot run the engine\nhelp: use a Chrome, Edge, Firefox or Safari of 2023 or later",
      {
        cause,
      },
    );
  }
}

export class Stopped extends Error {}

/** The engine's own error. */
export class Refused extends Error {
  mistakes: Diagnostic[] | undefined;

  constructor(message: string, mistakes?: Diagnostic[]) {
    super(message);
    this.mistakes = mistakes;
  }
}

export interface Controls {
  onStanding?: (standing: Standing) => void;
  /** Ends the worker. A busy one gets no messages, and a page opened from disk may share no memory with it. */
  stop?: AbortSignal;
}

export async function call<Name extends keyof Calls>(
  name: Name,
  args: Calls[Name][0],
  { onStanding, stop }: Controls = {},
) {
  const module = await compiled;
  if (stop?.aborted) throw new Stopped();
  const worker = new Worker(source);
  return new Promise<Calls[Name][1]>((resolve, reject) => {
    stop?.addEventListener("abort", () => reject(new Stopped()));
    worker.onerror = (event) => reject(new Error(`the engine failed: ${event.message}`));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("standing" in data) onStanding?.(data.standing);
      else if ("error" in data) reject(new Refused(data.error, data.mistakes));
      else resolve(data.value as Calls[Name][1]);
    };
    worker.postMessage({ module, request: JSON.stringify({ call: name, ...args }) } satisfies ToWorker);
  }).finally(() => worker.terminate());
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
