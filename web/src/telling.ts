// What the page tells the user of its own accord: a change that they may not expect, or a failure.

import { signal } from "@preact/signals";
import { Failed, messageOf, Unsupported } from "./engine/client.ts";
import { say } from "./say.ts";
import { stepAtHand } from "./work/history.ts";

export interface Notice {
  text: string;
  /** It is about the last step, which it offers to undo. */
  canUndo?: boolean;
  isTrouble?: boolean;
  /** Unless it is trouble, it is shown until a later step is taken. */
  step: number;
}

export const notices = signal<Notice[]>([]);

export function tell(text: string, manner: Pick<Notice, "canUndo" | "isTrouble"> = {}) {
  notices.value = [...notices.peek().filter((notice) => notice.text !== text), { text, step: stepAtHand(), ...manner }];
}

export function wordsOf(error: unknown) {
  if (error instanceof Unsupported) return say("engine-unsupported");
  return error instanceof Failed ? say("engine-failed", { cause: error.message }) : messageOf(error);
}

export const tellFailure = (error: unknown) => tell(wordsOf(error), { isTrouble: true });

/** Lets some work go on by itself, and tells the user if it fails. */
export const attempt = (work: Promise<unknown>) => void work.catch(tellFailure);
