// A worker, which either answers calls, one at a time, or fights battles for those that do.

import * as glue from "balazos-engine";
import type { Bytes, Call, FromWorker, ToWorker } from "./messages.ts";
import type { Reply, Standing } from "./protocol.ts";

/** Drawing news takes a core from the battles, so it comes less often as a study goes on. */
const MILLISECONDS_BETWEEN_NEWS = { first: 60, most: 500 };
const MILLISECONDS_BETWEEN_LOOKS = 150;

interface Exports extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  serve: () => void;
  __wbindgen_start: () => void;
}

declare function importScripts(address: string): void;

let engine: Exports;
let serve: () => void | Promise<void>;
let host: Host | undefined;

const tell = (message: FromWorker, ...transfer: Transferable[]) => postMessage(message, { transfer });

/** A busy worker gets no messages, and a page from disk may share no memory with it. But in some browsers it can look for a blob. */
function exists(address: string) {
  try {
    // In WebKit a page from disk may not ask for it with an XMLHttpRequest.
    importScripts(address);
    return true;
  } catch {
    return false;
  }
}

/** What the engine imports during a call, as `web/engine/src/lib.rs` declares it. */
class Host {
  readonly #call: Call;
  readonly #inbox: { fighter: number; results: Bytes }[] = [];
  #wake = () => {};
  #stopped = false;
  #nextLook = performance.now() + MILLISECONDS_BETWEEN_LOOKS;
  #nextNews = 0;
  #pause = MILLISECONDS_BETWEEN_NEWS.first;
  #untold: Standing | undefined;

  constructor(call: Call) {
    this.#call = call;
  }

  request() {
    return this.#call.request;
  }

  reply(json: string) {
    this.#tellStanding();
    tell({ kind: "reply", reply: JSON.parse(json) as Reply, memory: engine.memory.buffer.byteLength });
  }

  show(fought: number, expected: number, firstWins: number, secondWins: number, draws: number) {
    this.#untold = { fought, expected, wins: [firstWins, secondWins], draws };
    if (performance.now() < this.#nextNews) return;
    this.#tellStanding();
    if (fought === 0) return;
    this.#nextNews = performance.now() + this.#pause;
    this.#pause = Math.min(1.5 * this.#pause, MILLISECONDS_BETWEEN_NEWS.most);
  }

  #tellStanding() {
    if (this.#untold) tell({ kind: "standing", standing: this.#untold });
    this.#untold = undefined;
  }

  workers() {
    return Math.max(this.#call.fighters, 1);
  }

  send(fighter: number, inEngine: Bytes) {
    const parcel = inEngine.slice();
    if (this.#call.fighters > 0) tell({ kind: "send", fighter, parcel }, parcel.buffer);
    else this.deliver(fighter, glue.fight(parcel, this.#call.budget));
  }

  async wait() {
    if (!this.#stopped) await new Promise<void>((resolve) => (this.#wake = resolve));
    // A stop would have come as a message, and to look for the token keeps the fighters waiting.
    this.#nextLook = performance.now() + MILLISECONDS_BETWEEN_LOOKS;
  }

  sender() {
    return this.#inbox[0]?.fighter;
  }

  take() {
    return this.#inbox.shift()?.results;
  }

  isStopped() {
    if (!this.#stopped && performance.now() > this.#nextLook) {
      this.#stopped = !exists(this.#call.token) && exists(this.#call.control);
      this.#nextLook = performance.now() + MILLISECONDS_BETWEEN_LOOKS;
    }
    return this.#stopped;
  }

  deliver(fighter: number, results: Bytes) {
    this.#inbox.push({ fighter, results });
    this.#wake();
  }

  stop() {
    this.#stopped = true;
    this.#wake();
  }
}

function start(module: WebAssembly.Module) {
  const { Suspending } = WebAssembly;
  const imports: WebAssembly.ModuleImports = { ...glue };
  const wait = Object.keys(imports).find((name) => name.startsWith("__wbg_wait_"));
  if (Suspending && wait) imports[wait] = new Suspending(async () => host?.wait());
  engine = new WebAssembly.Instance(module, { "./engine_bg.js": imports }).exports as Exports;
  glue.__wbg_set_wasm(engine);
  engine.__wbindgen_start();
  serve = Suspending ? WebAssembly.promising(engine.serve) : engine.serve;
}

function act(message: ToWorker) {
  switch (message.kind) {
    case "start":
      return start(message.module);
    case "call":
      host = new Host(message);
      Object.assign(globalThis, { host });
      return serve();
    case "fought":
      return host?.deliver(message.fighter, message.results);
    case "stop":
      return host?.stop();
    case "fight": {
      const results = glue.fight(message.parcel, message.budget);
      return tell({ kind: "fought", results, memory: engine.memory.buffer.byteLength }, results.buffer);
    }
  }
}

onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    await act(data);
  } catch (error) {
    tell({ kind: "failed", cause: String(error) });
  }
};
