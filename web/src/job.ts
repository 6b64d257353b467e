// One question at work, or answered.

import { signal } from "@preact/signals";
import { call, messageOf, Stopped } from "./engine/client.ts";
import type { Answer, Standing } from "./engine/protocol.ts";
import { command } from "./files.ts";
import { files } from "./work.ts";

export class Job {
  readonly standing = signal<Standing | undefined>(undefined);
  /** With neither an answer nor an error, it was stopped. */
  readonly end = signal<{ answer?: Answer; error?: string; seconds: number } | undefined>(undefined);
  /** As they were when it was asked. */
  readonly files = files.peek();
  readonly #began = performance.now();
  /** When battles were first reported. What came before was set-up. */
  #first?: { seconds: number; fought: number };
  readonly #stop = new AbortController();

  constructor(readonly words: string[]) {
    const onStanding = (standing: Standing) => {
      if (standing.fought > 0) this.#first ??= { seconds: this.seconds, fought: standing.fought };
      this.standing.value = standing;
    };
    void command(words)
      .then((asked) => call("ask", asked, { onStanding, stop: this.#stop.signal }))
      .then(
        (answer) => ({ answer }),
        (error) => (error instanceof Stopped ? {} : { error: messageOf(error) }),
      )
      .then((end) => (this.end.value = { ...end, seconds: this.seconds }));
  }

  get seconds() {
    return (performance.now() - this.#began) / 1000;
  }

  /** At the pace of its battles so far, once that is known. */
  get secondsLeft() {
    const standing = this.standing.value;
    if (!standing || !this.#first) return undefined;
    const seconds = this.seconds - this.#first.seconds;
    const fought = standing.fought - this.#first.fought;
    const left = standing.expected - standing.fought;
    return seconds > 2 && fought > 0 && left > 0 ? (seconds * left) / fought : undefined;
  }

  stop() {
    this.#stop.abort();
  }
}
