// The workers that fight battles. All studies share them, and they keep their layouts from one to the next.

import type { Bytes, FromWorker } from "./messages.ts";
import { BUDGET, EngineWorker, FIGHTERS, MOST_MEMORY } from "./spawn.ts";

/** A parcel is short, unless one battle is long. A fighter that spends this on one that nobody wants is replaced. */
const PATIENCE_MILLISECONDS = 1500;
/** One with too much memory waits this long for another stage on the same large table, and then goes. */
const IDLE_MILLISECONDS = 10_000;

export interface Order {
  parcel: Bytes;
  /** The end of its study. */
  unwanted: AbortSignal;
  onResults: (results: Bytes) => void;
  onFailure: (cause: string) => void;
}

class Fighter {
  #worker: EngineWorker | undefined;
  /** Those that it has not answered, oldest first. */
  #orders: Order[] = [];
  #deadline: ReturnType<typeof setTimeout> | undefined;

  send(order: Order) {
    this.#worker ??= Object.assign(new EngineWorker(), { hear: (message: FromWorker) => this.#hear(message) });
    if (this.#orders.length === 0) this.#clearDeadline();
    this.#orders.push(order);
    this.#worker.tell({ kind: "fight", parcel: order.parcel, budget: BUDGET });
  }

  /** Sets a deadline if the order in hand is no longer wanted. */
  review() {
    if (!this.#orders[0]?.unwanted.aborted) return;
    this.#deadline ??= setTimeout(() => this.#replace(), PATIENCE_MILLISECONDS);
  }

  #hear(message: FromWorker) {
    this.#clearDeadline();
    const order = this.#orders.shift();
    if (message.kind === "fought") {
      if (!order?.unwanted.aborted) order?.onResults(message.results);
      if (this.#orders.length === 0 && message.memory > MOST_MEMORY) {
        this.#deadline = setTimeout(() => this.#replace(), IDLE_MILLISECONDS);
      }
      this.review();
    } else if (message.kind === "failed") {
      if (!order?.unwanted.aborted) order?.onFailure(message.cause);
      this.#replace();
    }
  }

  #replace() {
    this.#clearDeadline();
    this.#worker?.end();
    this.#worker = undefined;
    const wanted = this.#orders.filter((order) => !order.unwanted.aborted);
    this.#orders = [];
    for (const order of wanted) this.send(order);
  }

  #clearDeadline() {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }
}

export const fighters = Array.from({ length: FIGHTERS }, () => new Fighter());
