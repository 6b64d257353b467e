// What the engine makes of some part of the work, asked again whenever that part changes.

import { effect, signal, untracked, type ReadonlySignal } from "@preact/signals";
import { Refused, Stopped } from "../engine/client.ts";
import type { Diagnostic } from "../engine/protocol.ts";
import { language, say } from "../say.ts";
import { wordsOf } from "../telling.ts";
import { same } from "./model.ts";

const TYPING_MILLISECONDS = 150;
/** No input, and so no link, can keep the engine at work unasked for longer. */
export const UNASKED_MILLISECONDS = 30_000;

/** Calls `act` when the input or the language changes: at once, unless the last change was a moment ago. */
export function whenChanged<Input>(input: () => Input, act: (input: Input, outdated: AbortSignal) => void) {
  let last: { input: Input; language: string } | undefined;
  let changedAt = -Infinity;
  let outdated = new AbortController();
  const dispose = effect(() => {
    const now = { input: input(), language: language.value };
    if (same(now, last)) return;
    last = now;
    outdated.abort();
    const { signal } = (outdated = new AbortController());
    const wait = performance.now() - changedAt < TYPING_MILLISECONDS ? TYPING_MILLISECONDS : 0;
    changedAt = performance.now();
    setTimeout(() => signal.aborted || act(now.input, signal), wait);
  });
  return () => {
    dispose();
    outdated.abort();
  };
}

export interface Reading<Input, Value> {
  /** The last good one stays beside an `error`, so that controls stay while it is mended. */
  value?: Value;
  /** What was last read, well or not. */
  input?: Input;
  error?: string;
  mistakes?: Diagnostic[] | undefined;
}

/** It reads only while some view shows it. `input` may use signals, and is compared by what it holds. */
export function reading<Input, Value>(
  input: () => Input,
  read: (input: Input, stop: AbortSignal) => Promise<Value>,
): ReadonlySignal<Reading<Input, Value>> {
  let dispose = () => {};
  const latest = signal<Reading<Input, Value>>({}, { watched: () => untracked(start), unwatched: () => dispose() });
  function start() {
    dispose = whenChanged(input, (now, outdated) => {
      const stop = new AbortController();
      outdated.onabort = () => stop.abort();
      const limit = setTimeout(() => stop.abort(), UNASKED_MILLISECONDS);
      const show = (news: Reading<Input, Value>) => {
        clearTimeout(limit);
        if (!outdated.aborted) latest.value = { value: latest.peek().value, input: now, ...news };
      };
      read(now, stop.signal).then(
        (value) => show({ value }),
        (error) =>
          show({
            error: error instanceof Stopped ? say("too-slow") : wordsOf(error),
            mistakes: error instanceof Refused ? error.mistakes : undefined,
          }),
      );
    });
  }
  return latest;
}
