// The work as JSON, for a file or a link, and its joining the work that is already here.

import * as v from "valibot";
import { fromBase64, toBase64 } from "../bytes.ts";
import { withEdits } from "../match/editing.ts";
import { say } from "../say.ts";
import { tell } from "../telling.ts";
import { matchIn } from "../work/current.ts";
import { withFile } from "../work/files.ts";
import { withMatch } from "../work/matches.ts";
import { Match, newId, OwnFile, same, type Work } from "../work/model.ts";

const FORMAT = 1;

const Data = v.pipe(v.string(), v.transform(fromBase64));

const Packed = v.object({
  files: v.array(v.object({ ...OwnFile.entries, bytes: Data, original: v.optional(Data) })),
  matches: v.array(Match),
  current: v.string(),
});

export function pack({ files, matches, current }: Work) {
  const packed = files.map((file) => ({
    ...file,
    bytes: toBase64(file.bytes),
    original: file.original && toBase64(file.original),
  }));
  return JSON.stringify({ balazos: FORMAT, files: packed, matches, current });
}

export class TooNew extends Error {}

export function unpack(json: unknown): Work {
  const { balazos } = v.parse(v.object({ balazos: v.number() }), json);
  if (balazos > FORMAT) throw new TooNew(say("work-too-new"));
  return v.parse(Packed, json);
}

/** The work with all of another, whose match comes into view. What it already has is not added twice. */
export async function joined(work: Work, other: Work) {
  for (const file of other.files) work = withFile(work, file, file.folder);
  const inView = other.matches.length ? matchIn(other) : undefined;
  const isTwin = (a: Match, b: Match) => same([a.folder, a.text, a.seed], [b.folder, b.text, b.seed]);
  for (const match of other.matches) {
    if (work.matches.some((own) => !own.untouched && isTwin(own, match))) continue;
    // Its name and game are read again, since nothing but its text may say what they are.
    work = await withEdits(withMatch(work, { ...match, id: newId(), untouched: false }), []);
  }
  const shown = inView && work.matches.find((own) => isTwin(own, inView));
  return shown ? withMatch(work, shown) : work;
}

/** Joins the work in a file that the page saved. */
export async function withSaved(work: Work, name: string, text: string) {
  let saved;
  try {
    saved = unpack(JSON.parse(text));
  } catch (cause) {
    throw cause instanceof TooNew ? cause : new Error(say("work-unreadable", { name }), { cause });
  }
  const both = await joined(work, saved);
  tell(say("work-opened", { name, matches: saved.matches.length, files: saved.files.length }), { canUndo: true });
  return both;
}
