// Adding, changing and removing the user's files. Each is one step to undo.

import { signal } from "@preact/signals";
import { say } from "../say.ts";
import { tell } from "../telling.ts";
import { filesIn, matchIn } from "./current.ts";
import { change } from "./history.ts";
import { freeName, newId, same, type Bytes, type OwnFile, type Work } from "./model.ts";

/** The id of the file in the editor. */
export const editing = signal("");

export type NewFile = Pick<OwnFile, "name" | "kind" | "bytes" | "original" | "edits" | "rules">;

/** The work with a file that takes its name from any other, which is renamed and set aside. */
export function withFile(work: Work, added: NewFile, folder = matchIn(work).folder): Work {
  const old = filesIn(work, folder).find(({ name }) => name.toLowerCase() === added.name.toLowerCase());
  if (old && same(old.bytes, added.bytes)) {
    editing.value = old.id;
    return withChanged(work, { ...old, rules: added.rules });
  }
  const file = { ...added, id: newId(), folder, name: old ? added.name : freeName(work.files, folder, added.name) };
  editing.value = file.id;
  if (!old) return { ...work, files: [...work.files, file] };
  const aside = { ...old, name: freeName(work.files, folder, old.name), rules: null };
  tell(say("file-replaced", { name: file.name, old: aside.name }), { canUndo: true });
  return { ...work, files: [...work.files.map((other) => (other === old ? file : other)), aside] };
}

export const withChanged = (work: Work, file: OwnFile): Work => ({
  ...work,
  files: work.files.map((other) => (other.id === file.id ? file : other)),
});

/** The file with other bytes. It remembers those that it came with. */
export function edited(file: OwnFile, bytes: Bytes): OwnFile {
  const original = file.original ?? file.bytes;
  return { ...file, bytes, original: same(original, bytes) ? undefined : original };
}

/** Adds a file that the page has made, under a name that is free. */
export const addFile = (file: NewFile) =>
  change((work) => withFile(work, { ...file, name: freeName(work.files, matchIn(work).folder, file.name) }));

/** `make` is given the file as all earlier changes have left it. `field` is as for `change`. */
export function changeFile(id: string, make: (file: OwnFile) => OwnFile | Promise<OwnFile>, field?: string) {
  return change(async (work) => {
    const file = work.files.find((file) => file.id === id);
    return file ? withChanged(work, await make(file)) : work;
  }, field);
}

export async function removeFile({ id, name }: OwnFile) {
  await change((work) => ({ ...work, files: work.files.filter((file) => file.id !== id) }));
  tell(say("removed", { name }), { canUndo: true });
}
