// Calls the engine. Each call has a worker to itself, so none waits for another.

import { Failed, Refused, Stopped } from "./errors.ts";
import { fighters } from "./fighters.ts";
import type { Bytes } from "./messages.ts";
import { Pool } from "./pool.ts";
import type { Calls, Language, Reply, Standing } from "./protocol.ts";
import { BUDGET, compiled, FIGHTERS, MOST_MEMORY, type EngineWorker } from "./spawn.ts";

export * from "./errors.ts";

/** How many cores a study uses. */
export const CORES = Math.max(FIGHTERS, 1);

/** A call that was dropped has this long to end by itself, before its worker is ended. */
const PATIENCE_MILLISECONDS = 700;

// With no fighters, a study's own worker has the layouts, so the next study must get that one.
const studies = new Pool(FIGHTERS > 0 ? 2 : 1);
const readers = new Pool(3);

const emptyScript = () => URL.createObjectURL(new Blob([";"], { type: "text/javascript" }));
const control = emptyScript();

let language: Language = "en";

/** Chooses the language of the calls that follow. */
export function speak(chosen: Language) {
  language = chosen;
}

export interface Controls {
  /** Every call that fights battles should have this. */
  onStanding?: (standing: Standing) => void;
  /** Drops the call, which fails at once with `Stopped`. */
  stop?: AbortSignal;
  /** As Ctrl-C does: a study ends with a `partial` answer, or with `Stopped` if it has none yet. */
  interrupt?: AbortSignal;
}

export async function call<Name extends keyof Calls>(name: Name, args: Calls[Name][0], controls: Controls = {}) {
  const { stop, interrupt, onStanding } = controls;
  const request = JSON.stringify({ call: name, language, args });
  const pool = onStanding || interrupt ? studies : readers;
  await compiled;
  const worker = await pool.take(() => !stop?.aborted && !interrupt?.aborted);
  const reply = await new Calling(pool, worker, request, controls).reply;
  if ("value" in reply) return reply.value as Calls[Name][1];
  throw reply.interrupted ? new Stopped() : new Refused(reply.error, reply.mistakes);
}

/** One call, from when its worker gets it until that is free again. */
class Calling {
  readonly reply: Promise<Reply>;
  readonly #pool: Pool;
  readonly #worker: EngineWorker;
  readonly #token = emptyScript();
  /** From then on its battles are not wanted. */
  readonly #interrupted = new AbortController();
  readonly #ended = new AbortController();
  #resolve: (reply: Reply) => void = () => {};
  #reject: (error: Error) => void = () => {};

  constructor(pool: Pool, worker: EngineWorker, request: string, { stop, interrupt, onStanding }: Controls) {
    this.#pool = pool;
    this.#worker = worker;
    this.reply = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    interrupt?.addEventListener("abort", () => this.#interrupt(), { signal: this.#ended.signal });
    stop?.addEventListener("abort", () => this.#drop(), { signal: this.#ended.signal });
    worker.hear = (message) => {
      if (message.kind === "standing" && !stop?.aborted) onStanding?.(message.standing);
      if (message.kind === "send") this.#send(message.fighter, message.parcel);
      if (message.kind === "failed") this.#fail(message.cause);
      if (message.kind === "reply") {
        this.#end(message.memory <= MOST_MEMORY);
        this.#resolve(message.reply);
      }
    };
    worker.tell({ kind: "call", request, fighters: FIGHTERS, budget: BUDGET, token: this.#token, control });
    if (interrupt?.aborted) this.#interrupt();
    if (stop?.aborted) this.#drop();
  }

  #send(fighter: number, parcel: Bytes) {
    if (this.#interrupted.signal.aborted) return;
    fighters[fighter]?.send({
      parcel,
      unwanted: this.#interrupted.signal,
      onResults: (results) => this.#worker.tell({ kind: "fought", fighter, results }, results.buffer),
      onFailure: (cause) => this.#fail(cause),
    });
  }

  #interrupt() {
    // The message reaches a study that is waiting, and the token one that is busy.
    this.#worker.tell({ kind: "stop" });
    URL.revokeObjectURL(this.#token);
    this.#interrupted.abort();
    for (const fighter of fighters) fighter.review();
  }

  #drop() {
    this.#reject(new Stopped());
    this.#interrupt();
    const deadline = setTimeout(() => this.#end(false), PATIENCE_MILLISECONDS);
    const ending = new Promise((resolve) => this.#ended.signal.addEventListener("abort", resolve));
    this.#pool.expect(ending.then(() => clearTimeout(deadline)));
  }

  #fail(cause: string) {
    this.#reject(new Failed(cause));
    this.#end(false);
  }

  #end(keepsWorker: boolean) {
    if (this.#ended.signal.aborted) return;
    this.#interrupt();
    if (keepsWorker) this.#pool.putBack(this.#worker);
    else this.#worker.end();
    this.#ended.abort();
  }
}
