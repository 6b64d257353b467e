// What the page tells the user of its own accord: a change that they may not expect, or a failure.

import { signal } from "@preact/signals";
import { messageOf } from "./engine/client.ts";

export interface Notice {
  text: string;
  /** It is about the last step, which it offers to undo. */
  canUndo?: boolean;
  isTrouble?: boolean;
}

export const notices = signal<Notice[]>([]);

export function tell(text: string, manner: Omit<Notice, "text"> = {}) {
  notices.value = [...notices.peek().filter((notice) => notice.text !== text), { text, ...manner }];
}

export const tellFailure = (error: unknown) => tell(messageOf(error), { isTrouble: true });

/** Lets some work go on by itself, and tells the user if it fails. */
export const attempt = (work: Promise<unknown>) => void work.catch(tellFailure);
