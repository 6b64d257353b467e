import { signal } from "@preact/signals";

export const VIEWS = ["match", "questions", "troops"] as const;
export type View = (typeof VIEWS)[number];

/** A wide screen shows the match and its questions together. */
export const view = signal<View>("match");

export function show(chosen: View) {
  view.value = chosen;
  scrollTo(0, 0);
}
