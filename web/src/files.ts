// Opening, editing and saving the user's files.

import { batch, signal } from "@preact/signals";
import { toBase64 } from "./bytes.ts";
import type { Rules } from "./choices.ts";
import { call, messageOf } from "./engine/client.ts";
import type { Base64, Command, Contents } from "./engine/protocol.ts";
import { EXTENSIONS, files, match, matchOf, trouble, type OwnFile } from "./work.ts";

/** The engine refuses a file long before this, and says why. */
const MOST_BYTES_READ = 9 << 20;

/** The name of the file in the editor. */
export const editing = signal("");

const written = new WeakMap<Contents, Promise<Base64>>();

export async function bytesOf({ original, contents }: OwnFile) {
  if (original !== undefined) return original;
  const bytes = written.get(contents) ?? call("write", { contents });
  written.set(contents, bytes);
  return bytes;
}

/** The words, with every file that they might name. */
export async function command(words: string[]): Promise<Command> {
  const entries = files.peek().map(async (file) => [file.name, await bytesOf(file)] as const);
  return { words, files: Object.fromEntries(await Promise.all(entries)) };
}

function freeName(name: string) {
  const taken = new Set(files.value.map((file) => file.name));
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = name.replace(/\.[^.]*$/, `-${copy}$&`);
  return free;
}

export function replace(old: OwnFile, file: OwnFile) {
  batch(() => {
    files.value = files.value.map((other) => (other.name === old.name ? file : other));
    editing.value = file.name;
  });
}

/** The file without its original bytes. A workbook is written again only as XLSX. */
export function rewritten({ name, contents, rules }: OwnFile): OwnFile {
  const isWorkbook = contents.kind === "roster" && contents.delimiter === null;
  const renamed = isWorkbook && !/\.xlsx$/i.test(name);
  return { name: renamed ? freeName(name.replace(/\.[^.]*$/, ".xlsx")) : name, contents, rules };
}

export function remove(file: OwnFile) {
  batch(() => {
    files.value = files.value.filter((other) => other.name !== file.name);
    if (match.value.scenario === file.name) match.value = matchOf(match.value.rules);
  });
}

/** A roster is for the present game, unless it is right only in another. */
async function gameOf(name: string, data: Base64, contents: Contents) {
  const present = match.value.rules;
  for (const flags of contents.kind === "roster" ? [["--rules", present], []] : [[]]) {
    const asked = await command(["check", name, "--json", ...flags]);
    asked.files[name] = data;
    const answer = await call("ask", asked).catch(() => undefined);
    if (answer) return (JSON.parse(answer.json) as { rules: Rules }).rules;
  }
  return present;
}

/** Adds a file and turns to its game. It replaces one of its name, unless that has been edited here. */
export async function add(name: string, original: Base64) {
  const contents = await call("read", { name, data: original });
  const rules = await gameOf(name, original, contents);
  const old = files.value.find((file) => file.name === name && file.original !== undefined);
  const file = { name: old ? name : freeName(name), contents, original, rules };
  batch(() => {
    if (old) replace(old, file);
    else files.value = [...files.value, file];
    editing.value = file.name;
    if (contents.kind === "scenario") match.value = matchOf(rules, file.name);
    else if (rules !== match.value.rules) match.value = matchOf(rules);
  });
}

/** Adds a copy of a built-in file. */
export async function addBuiltIn(builtIn: string, called?: string) {
  const { name, data } = await call("builtIn", { name: builtIn });
  await add(freeName(called ?? name), data);
}

export async function open(chosen: File[]) {
  const problems = [];
  // A scenario may include the rosters that come with it.
  const isToml = (file: File) => Number(/\.toml$/i.test(file.name));
  for (const file of chosen.toSorted((a, b) => isToml(a) - isToml(b))) {
    try {
      if (!EXTENSIONS.some((extension) => file.name.toLowerCase().endsWith(extension))) {
        throw new Error(`${file.name} is not a roster or a scenario\nhelp: save a roster as XLSX, ODS or CSV`);
      }
      const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
      // A command would take a leading dash for a flag.
      await add(file.name.replace(/^-|[/\\]/g, "_"), toBase64(bytes));
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  trouble.value = problems.join("\n");
}
