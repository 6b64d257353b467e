// A question in plain words, its options, and the command that answers it.

import { signal, type Signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { named, say } from "../say.ts";
import type { Choices } from "../ui/controls.tsx";
import { work } from "../work/history.ts";
import type { Work } from "../work/model.ts";
import { Job } from "./job.ts";

/** Its label is the message `option-ID`. */
export interface Option {
  id: string;
  values?: Record<string, string>;
  /** With none it is a number, which may be left out, and `usual` says what that means. */
  choices?: Choices;
  usual?: string;
  max?: number;
  words: (value: string) => string[];
}

/** An option each of whose choices is some words of the command. */
export function choice(id: string, choices: [words: string[], label: string][]): Option {
  return {
    id,
    choices: Object.fromEntries(choices.map(([words, label]) => [JSON.stringify(words), label])),
    words: (value) => (value ? (JSON.parse(value) as string[]) : []),
  };
}

/** The command's own number of battles is meant for a faster machine than a phone. */
export const care = (battles: number): Option => ({
  id: "care",
  choices: named("care", ["quick", "full"]),
  words: (value) => (value === "quick" ? ["--battles", `${battles}`] : []),
});

/** What the user has chosen, by the option's id. */
export type Chosen = Record<string, string>;

export interface Kind {
  /** It is called by the message `question-ID`, and explained by `about-ID`. */
  id: string;
  /** The words that name what it is about, and the same for people. */
  subject: (work: Work, chosen: Chosen) => string[];
  about: () => string;
  options?: () => Option[];
  /** All its words, but for those of its options. `times` is how often it has been asked before. */
  words: (subject: string[], times: number) => string[];
  isOffered?: () => boolean;
  /** Why it cannot be asked now. */
  obstacle?: () => string | undefined;
  /** Controls of its own. */
  Fields?: ComponentType<{ question: Question }>;
  /** The buttons that put its answer to use. */
  Actions?: ComponentType<{ job: Job }>;
  /** The message of its button, if that does not ask. */
  verb?: string;
}

export class Question {
  readonly job: Signal<Job | undefined> = signal();
  readonly chosen = signal<Chosen>({});
  #times = 0;

  constructor(readonly kind: Kind) {}

  get label() {
    return say(`question-${this.kind.id}`);
  }

  get options() {
    return (this.kind.options?.() ?? []).filter(({ choices }) => !choices || Object.keys(choices).length > 0);
  }

  /** What was chosen for another match gives way to the first choice. */
  valueOf({ id, choices }: Option) {
    const chosen = this.chosen.value[id] ?? "";
    return !choices || chosen in choices ? chosen : (Object.keys(choices)[0] ?? "");
  }

  /** `flags` stand in for those of its options. */
  ask(flags = this.options.flatMap((option) => option.words(this.valueOf(option)))) {
    const chosen = this.chosen.peek();
    const subject = (work: Work) => this.kind.subject(work, chosen);
    const words = [...this.kind.words(subject(work.peek()), this.#times++), ...flags];
    this.job.peek()?.drop();
    return (this.job.value = new Job(words, subject, this.kind.about()));
  }
}

/** Questions that are shown together, and the one of them that is in view. */
export interface QuestionSet {
  main: Question[];
  /** These are behind a button. */
  more: Question[];
  current: Signal<Question>;
}

export function setOf(main: [Question, ...Question[]], more: Question[] = []): QuestionSet {
  return { main, more, current: signal(main[0]) };
}
