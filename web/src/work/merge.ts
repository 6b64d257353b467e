// Joins two later states of one work. Undo, redo and a second tab all come to this.

import { freeName, newId, same, type OwnFile, type Work } from "./model.ts";

/** `ours` and `theirs` both began as `base`. What both have changed is kept twice, and ours keeps its id. */
function mergeEach<T extends { id: string }>(base: T[], ours: T[], theirs: T[], copy: (theirs: T) => T) {
  const ids = new Set([...ours, ...theirs].map(({ id }) => id));
  const copies: T[] = [];
  const merged = [...ids].flatMap((id) => {
    const [old, our, their] = [base, ours, theirs].map((all) => all.find((one) => one.id === id));
    if (same(their, old) || same(their, our)) return our ?? [];
    if (same(our, old) || !our) return their ?? [];
    if (their) copies.push(copy(their));
    return our;
  });
  return [...merged, ...copies];
}

/** Of two files with one name, the later is renamed and set aside. */
export function withDistinctNames(files: OwnFile[]) {
  const distinct: OwnFile[] = [];
  for (const file of files) {
    const isFree = freeName(distinct, file.folder, file.name) === file.name;
    const name = freeName([...distinct, ...files], file.folder, file.name);
    distinct.push(isFree ? file : { ...file, name, rules: null });
  }
  return distinct;
}

export function merge(base: Work, ours: Work, theirs: Work): Work {
  if (theirs === base) return ours;
  const files = mergeEach(base.files, ours.files, theirs.files, (file) => ({ ...file, id: newId() }));
  const matches = mergeEach(base.matches, ours.matches, theirs.matches, (match) => ({ ...match, id: newId() }));
  const current = matches.some(({ id }) => id === ours.current) ? ours.current : theirs.current;
  return { files: withDistinctNames(files), matches, current };
}
