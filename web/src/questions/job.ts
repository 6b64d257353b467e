// One question at work, or answered. It knows the input that it is for.

import { computed, signal } from "@preact/signals";
import { call, Stopped } from "../engine/client.ts";
import type { Answer, Command, Standing } from "../engine/protocol.ts";
import { language } from "../say.ts";
import { needed } from "../work/command.ts";
import { matchIn } from "../work/current.ts";
import { work } from "../work/history.ts";
import { same, type Work } from "../work/model.ts";

/** What a question is about: the words that name it, in any state of the work. */
export type Subject = (work: Work) => string[];

/** With neither an answer nor an error, it was stopped before it had anything to report. */
interface End {
  answer?: Answer;
  error?: unknown;
}

export class Job {
  readonly standing = signal<Standing | undefined>(undefined);
  readonly end = signal<End | undefined>(undefined);
  readonly isStopping = signal(false);
  /** As they were when it was asked. */
  readonly match = matchIn(work.peek());
  readonly language = language.peek();
  readonly command: Command;
  /** What its answer has been used for, and the input that this left. */
  readonly #used = signal<{ words: string; input: Command } | undefined>(undefined);
  readonly #input;
  readonly #asked: Command;
  /** When battles were first reported. What came before was set-up. */
  #first?: { at: number; fought: number };
  readonly #interrupt = new AbortController();
  readonly #drop = new AbortController();

  /** `about` says in a few words what it is for. */
  constructor(
    words: string[],
    subject: Subject,
    readonly about: string,
  ) {
    this.#input = computed(() => needed(work.value, subject(work.value)));
    this.#asked = this.#input.peek();
    this.command = needed(work.peek(), words);
    const onStanding = (standing: Standing) => {
      if (standing.fought > 0) this.#first ??= { at: performance.now(), fought: standing.fought };
      this.standing.value = standing;
    };
    call("ask", this.command, { onStanding, interrupt: this.#interrupt.signal, stop: this.#drop.signal }).then(
      (answer) => (this.end.value = { answer }),
      (error: unknown) => (this.end.value = error instanceof Stopped ? {} : { error }),
    );
  }

  /** Whether the work now gives it the input that it had. */
  get isCurrent() {
    return same(this.#input.value, this.#asked);
  }

  /** What was said when its answer was put into the work, while the work is still as that left it. */
  get use() {
    return same(this.#used.value?.input, this.#input.value) ? this.#used.value?.words : undefined;
  }

  wasUsed(words: string) {
    this.#used.value = { words, input: this.#input.peek() };
  }

  /** The answer's JSON, whose shape depends on the command. */
  json<Json>() {
    const json = this.end.value?.answer?.json;
    return json ? (JSON.parse(json) as Partial<Json>) : undefined;
  }

  /** At the pace of its battles so far, once that is known. */
  get secondsLeft() {
    const standing = this.standing.value;
    if (!standing || !this.#first) return undefined;
    const seconds = (performance.now() - this.#first.at) / 1000;
    const fought = standing.fought - this.#first.fought;
    const left = standing.expected - standing.fought;
    return seconds > 2 && fought > 0 && left > 0 ? (seconds * left) / fought : undefined;
  }

  /** The first time, it ends with a report of the battles so far. The second, it ends at once. */
  stop() {
    if (this.isStopping.peek()) this.drop();
    this.isStopping.value = true;
    this.#interrupt.abort();
  }

  drop() {
    this.#drop.abort();
  }
}
