// All that the user has made, as one value that is never changed in place. The shapes are schemas
// because work also comes back from storage, from a saved file and from a link.

import * as v from "valibot";
import { Edits } from "../roster/cells.ts";

export const RULES = ["60000-balazos", "6-balazos", "ludi-gladiatorum"] as const;
export type Rules = (typeof RULES)[number];
export const ARENA: Rules = "ludi-gladiatorum";

export const GAME_TITLES: Record<Rules, string> = {
  "60000-balazos": "60.000 Balazos",
  "6-balazos": "6 Balazos",
  "ludi-gladiatorum": "Ludi Gladiatorum",
};

export const EXTENSIONS = [".csv", ".tsv", ".xlsx", ".ods", ".fods", ".toml", ".txt"];

export type Bytes = Uint8Array<ArrayBuffer>;
const Bytes = v.custom<Bytes>((value) => value instanceof Uint8Array);

const Line = v.pipe(v.string(), v.maxLength(4000));

/** A command would take a leading dash for a flag. */
export const FileName = v.pipe(
  Line,
  v.regex(/^[^-][^/\\]*$/),
  v.check((name) => EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension))),
);

/** The folder of the user's own matches and files. Each link has another, so that neither changes the other's troops. */
export const OWN = "";

export const OwnFile = v.object({
  id: Line,
  folder: Line,
  /** No other file of its folder has it. */
  name: FileName,
  /** A roster is a spreadsheet, and the others are TOML. */
  kind: v.picklist(["roster", "troops", "campaign"]),
  bytes: Bytes,
  /** As it came, once it has been edited. */
  original: v.optional(Bytes),
  /** A roster has these whenever it has an original. */
  edits: v.optional(Edits),
  /** The game whose matches use it. One with none is set aside. */
  rules: v.nullable(v.picklist(RULES)),
});
export type OwnFile = v.InferOutput<typeof OwnFile>;

/** The first side's chance of winning, with its 95% interval, and the second's. */
const Pinned = v.object({
  rates: v.tuple([v.number(), v.number()]),
  interval: v.tuple([v.number(), v.number()]),
  forces: v.tuple([v.string(), v.string()]),
});

export const Match = v.object({
  id: Line,
  folder: Line,
  /** The scenario, in TOML. The pickers and the editor both change this, and nothing else says what is fought. */
  text: v.string(),
  /** What errors and campaigns call it. */
  file: FileName,
  /** As the engine last read them from the text. */
  name: Line,
  rules: v.picklist(RULES),
  seed: v.pipe(Line, v.digits()),
  /** Settings that a choice has displaced, such as a drawn map, which come back with their own choice. */
  displaced: v.record(Line, v.unknown()),
  /** Odds to set later ones against, and the forces that had them. */
  pinned: v.optional(Pinned),
  /** It is still as the page made it, so it is not worth keeping once the user turns to another. */
  untouched: v.boolean(),
});
export type Match = v.InferOutput<typeof Match>;

export const Work = v.object({
  files: v.array(OwnFile),
  matches: v.array(Match),
  /** The id of the match in view. */
  current: Line,
});
export type Work = v.InferOutput<typeof Work>;

export const newId = () => crypto.getRandomValues(new BigUint64Array(1)).join("");

/** The name that a command can always use for the match in view. */
export const MATCH_FILE = "match.toml";

export const holdsTroops = (file: OwnFile) => file.kind !== "campaign";

/** Whether two parts of the work hold the same. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (a instanceof Uint8Array && b instanceof Uint8Array) {
    return a.length === b.length && a.every((byte, at) => byte === b[at]);
  }
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...keys].every((key) => same(Reflect.get(a, key), Reflect.get(b, key)));
}

/** The name, or else it with a number, so that no file of the folder has it. */
export function freeName(files: OwnFile[], folder: string, name: string) {
  const taken = new Set(files.filter((file) => file.folder === folder).map((file) => file.name.toLowerCase()));
  taken.add(MATCH_FILE);
  let free = name;
  for (let copy = 2; taken.has(free.toLowerCase()); copy++) free = name.replace(/\.[^.]*$/, `-${copy}$&`);
  return free;
}
