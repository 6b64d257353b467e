// The work as the files and words of a command.

import { toBase64 } from "../bytes.ts";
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

export const dataOfText = (text: string) => toBase64(new TextEncoder().encode(text));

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
