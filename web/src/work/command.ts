// The work as the files and words of a command.

import { textOf, toBase64 } from "../bytes.ts";
import type { Command } from "../engine/protocol.ts";
import { filesIn, matchIn } from "./current.ts";
import { MATCH_FILE, type Bytes, type OwnFile, type Work } from "./model.ts";

const encoded = new WeakMap<Bytes, string>();

/** A file's bytes as the engine takes them. */
export function dataOf(bytes: Bytes) {
  const data = encoded.get(bytes) ?? toBase64(bytes);
  encoded.set(bytes, data);
  return data;
}

const dataOfText = (text: string) => toBase64(new TextEncoder().encode(text));

export const includeWords = (files: OwnFile[]) => files.flatMap((file) => ["--include", file.name]);

/** The words, with every file that they might name. */
export function command(work: Work, words: string[]): Command {
  const match = matchIn(work);
  // A campaign may name the other scenarios.
  const scenarios = [...work.matches.filter(({ folder }) => folder === match.folder), match];
  const files = Object.fromEntries([
    ...scenarios.map(({ file, text }) => [file, dataOfText(text)] as const),
    ...filesIn(work).map(({ name, bytes }) => [name, dataOf(bytes)] as const),
    ...[match.file, MATCH_FILE].map((name) => [name, dataOfText(match.text)] as const),
  ]);
  return { words, files };
}

/** Without its other letters a name is the same in whichever encoding a file was saved. */
const plain = (text: string) =>
  text
    .normalize("NFC")
    .replace(/[^ -~]/g, "")
    .toLowerCase();

/** The same, with only the files that the words name and those that they name in turn. A change to any other does not outdate it. */
export function needed(work: Work, words: string[]): Command {
  const all = command(work, words).files;
  const sheets = new Set(filesIn(work).flatMap(({ kind, name }) => (kind === "roster" ? name : [])));
  const names = new Set(Object.keys(all).filter((name) => words.some((word) => word.includes(name))));
  for (const name of names) {
    const text = sheets.has(name) ? "" : plain(textOf(all[name] ?? ""));
    for (const other of Object.keys(all)) if (text.includes(plain(other))) names.add(other);
  }
  return { words, files: Object.fromEntries(Object.entries(all).filter(([name]) => names.has(name))) };
}
