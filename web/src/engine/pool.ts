// Workers that answer calls. They are kept, since a new one must first read all that is built in.

import { Stopped } from "./errors.ts";
import { EngineWorker } from "./spawn.ts";

export class Pool {
  #idle: EngineWorker[] = [];
  /** The ends of calls that were dropped. */
  readonly #ending = new Set<Promise<unknown>>();

  constructor(readonly mostIdle: number) {}

  /** Waits for a worker that is about to be free, rather than start another. */
  async take(isWanted: () => boolean) {
    if (this.#idle.length === 0 && this.#ending.size > 0) await Promise.race(this.#ending);
    if (!isWanted()) throw new Stopped();
    return this.#idle.pop() ?? new EngineWorker();
  }

  putBack(worker: EngineWorker) {
    this.#idle.push(worker);
    if (this.#idle.length > this.mostIdle) this.#idle.shift()?.end();
  }

  /** A worker is likely to be put back by `ending`. */
  expect(ending: Promise<unknown>) {
    this.#ending.add(ending);
    void ending.then(() => this.#ending.delete(ending));
  }
}
