// What the editor's controls do. Each is one step to undo.

import { say } from "../say.ts";
import { tell } from "../telling.ts";
import { filesIn, matchIn, rostersIn } from "../work/current.ts";
import { editing, withFile } from "../work/files.ts";
import { change } from "../work/history.ts";
import { freeName, type Work } from "../work/model.ts";
import { letters } from "./cells.ts";
import { fileIn, withChange } from "./files.ts";
import type { Change, Entry, Form, NewEntry, Setting, Spot, Start } from "./protocol.ts";
import { isAt, itemsOf, layout, opened, viewOf } from "./showing.ts";

/** Gives the row that the change is in. `field` is as for `change`. */
export async function edit(id: string, wanted: Change, field?: string) {
  let at: Spot | undefined;
  await change(async (work) => {
    const changed = await withChange(work, id, wanted);
    at = changed.at;
    return changed.work;
  }, field);
  return at;
}

/** From an entry as it is written and as it is understood, to what is to be written. */
export type ListChange = (entries: Entry[]) => NewEntry[];

export const asWritten = (entries: Entry[]): NewEntry[] => entries.map(({ text }) => text);

/** The list is read again first, since the screen may not yet show the last change to it. */
async function withList(work: Work, id: string, at: Spot, key: string, alter: ListChange) {
  const { form } = await viewOf(work, fileIn(work, id), at);
  const entries = form?.fields.find((field) => field.key === key)?.entries ?? [];
  return (await withChange(work, id, { kind: "set", at, values: [[key, alter(entries)]] })).work;
}

export const editList = (id: string, at: Spot, key: string, alter: ListChange, field?: string) =>
  change((work) => withList(work, id, at, key, alter), field);

/** The list of another item that a new one is for. */
interface Owner {
  form: Form;
  key: string;
}

async function withNew(work: Work, id: string, key: string, start?: Start, owner?: Owner) {
  const view = await viewOf(work, fileIn(work, id));
  const section = view.sections.find((section) => section.key === key);
  if (!section) return work;
  const { choices = [] } = owner?.form.fields.find((field) => field.key === owner.key) ?? {};
  const taken = [...section.starts, ...choices, ...itemsOf(view, key)].map(({ name }) => name.toLowerCase());
  const wished = say(`roster-new-${section.kind}`);
  let name = wished;
  // A number after a rule's name would be taken for the rule's own.
  for (let copy = 1; taken.includes(name.toLowerCase()); copy++) name = `${wished} ${letters(copy)}`;

  if (owner) work = await withList(work, id, owner.form.at, owner.key, (entries) => [...asWritten(entries), name]);
  const first = start ?? section.starts.find(({ isOwn }) => !isOwn);
  const values: Setting[] = [["name", name], ...(first?.values ?? [])];
  const added = await withChange(work, id, { kind: "add", section: key, values });
  const from = owner && { section: owner.form.section, name: owner.form.name };
  editing.value = id;
  layout.value = "form";
  opened.value = { file: id, at: added.at, isNew: true, from };
  return added.work;
}

/** Makes up a troop, a weapon or a rule with a name to be changed, and opens its form. */
export const invent = (id: string, section: string, start?: Start, owner?: Owner) =>
  change((work) => withNew(work, id, section, start, owner));

/** In the last roster of the game in view, or else in a new one. */
export const newTroop = () =>
  change(async (work) => {
    const { folder, rules } = matchIn(work);
    const roster = rostersIn(work).findLast(({ kind }) => kind === "roster");
    if (roster) return withNew(work, roster.id, "troops");
    const name = freeName(work.files, folder, say("roster-new-file"));
    const bytes = new TextEncoder().encode(`${say("roster-new-headings")}\n`);
    const begun = withFile(work, { name, kind: "roster", bytes, rules });
    const id = filesIn(begun).find((file) => file.name === name)?.id ?? "";
    const made = await withNew(begun, id, "troops");
    // Its bare headings are no original worth keeping.
    const files = made.files.map((file) =>
      file.id === id ? { ...file, original: undefined, edits: undefined } : file,
    );
    return { ...made, files };
  });

export async function removeItem(id: string, { at, name }: Form) {
  await change(async (work) => {
    const view = await viewOf(work, fileIn(work, id));
    const isKept = (row: number) => !isAt(at, { sheet: 0, row }) && !view.tables.some(({ header }) => header === row);
    const rest = view.cells.sheets[0]?.rows.filter((cells, row) => isKept(row) && cells.some(Boolean));
    // A roster of nothing but headings would be a mistake in every match.
    const isSpent = view.cells.delimiter !== null && rest?.length === 0;
    opened.value = undefined;
    tell(say("removed", { name }), { canUndo: true });
    if (isSpent) return { ...work, files: work.files.filter((file) => file.id !== id) };
    return (await withChange(work, id, { kind: "remove", at })).work;
  });
}
