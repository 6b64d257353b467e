import { signal } from "@preact/signals";
import { editing } from "../work/files.ts";
import type { OwnFile } from "../work/model.ts";

export const VIEWS = ["match", "questions", "troops"] as const;
export type View = (typeof VIEWS)[number];

/** A wide screen shows the match and its questions together. */
export const view = signal<View>("match");

export function show(chosen: View) {
  view.value = chosen;
  scrollTo(0, 0);
}

export function showFile({ id }: OwnFile) {
  editing.value = id;
  show("troops");
}
