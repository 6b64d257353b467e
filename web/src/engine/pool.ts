// Workers that answer calls. They are kept, since a new one must first read all that is built in.

import { EngineWorker } from "./spawn.ts";

export class Pool {
  #idle: EngineWorker[] = [];
  /** The ends of calls that were dropped, and that no other call is waiting for. */
  readonly #ending = new Set<Promise<unknown>>();

  constructor(readonly mostIdle: number) {}

  async take() {
    const [ending] = this.#ending;
    if (this.#idle.length === 0 && ending) {
      this.#ending.delete(ending);
      await ending;
    }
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
