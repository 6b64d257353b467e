// What is open in the editor, and the engine's view of it.

import { computed, signal } from "@preact/signals";
import { call } from "../engine/client.ts";
import { lagging } from "../ui/controls.tsx";
import { dataOf } from "../work/command.ts";
import { filesIn, matchIn } from "../work/current.ts";
import { work } from "../work/history.ts";
import { holdsTroops, same, type OwnFile, type Work } from "../work/model.ts";
import { reading } from "../work/reading.ts";
import type { Spot, View } from "./protocol.ts";

/** The id of the roster that is on the screen. */
export const inEditor = signal("");

export const layout = signal<"form" | "grid">("form");

export interface Opened {
  file: string;
  at: Spot;
  /** It has just been made up, and is waiting for a name. */
  isNew?: boolean;
  /** The item from whose form it was made up. */
  from?: { section: string; name: string };
}

/** The row that is open as a form. */
export const opened = signal<Opened | undefined>(undefined);

export const rulesOf = (work: Work, file: OwnFile) => file.rules ?? matchIn(work).rules;

/** The files that it is played with, itself among them. One that is set aside stands alone. */
export const playedWith = (work: Work, file: OwnFile) =>
  file.rules ? filesIn(work, file.folder).filter((other) => holdsTroops(other) && other.rules === file.rules) : [file];

export function request(work: Work, file: OwnFile, form: Spot | null) {
  const files = playedWith(work, file).map(({ name, bytes }) => ({ name, data: dataOf(bytes) }));
  return { rules: rulesOf(work, file), files, name: file.name, form };
}

const wanted = computed(() => {
  const file = work.value.files.find(({ id }) => id === inEditor.value);
  const form = file && opened.value?.file === file.id ? opened.value.at : null;
  return file && { id: file.id, request: request(work.value, file, form) };
});

export const shown = reading(
  () => wanted.value,
  async (asked, stop) => asked && { id: asked.id, view: await call("showRoster", asked.request, { stop }) },
);

export const isBehind = computed(() => wanted.value !== undefined && !same(shown.value.input, wanted.value));
lagging.value = [...lagging.value, isBehind];

/** The view of a file as it is in this work, which may be ahead of the screen. */
export async function viewOf(work: Work, file: OwnFile, form?: Spot): Promise<View> {
  const { input, value, error } = shown.peek();
  const asked = request(work, file, form ?? input?.request.form ?? null);
  return value && !error && same(input?.request, asked) ? value.view : call("showRoster", asked);
}

/** Each troop, weapon or rule of a section, or of them all. */
export const itemsOf = ({ tables }: View, section?: string) =>
  tables
    .filter((table) => section === undefined || table.section === section)
    .flatMap(({ sheet, section, items }) => items.map((item) => ({ ...item, section, at: { sheet, row: item.row } })));

export const isAt = (a: Spot | null | undefined, b: Spot) => a?.sheet === b.sheet && a.row === b.row;
