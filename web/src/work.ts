// All that the user has made: one match, and their files. It is never changed in place.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { GAMES, RULES, type Rules } from "./choices.ts";
import { Contents } from "./engine/protocol.ts";

// The shapes are schemas because work also comes back from storage and from links.
const Line = v.pipe(v.string(), v.maxLength(4000));
const Name = v.pipe(Line, v.regex(/^[^-][^/\\]*$/));

const Digits = v.pipe(Line, v.digits());

const Unit = v.object({ count: Digits, troop: Line, gear: v.pipe(v.array(Line), v.maxLength(64)) });
export type Unit = v.InferOutput<typeof Unit>;

const Force = v.nullable(v.pipe(v.array(Unit), v.maxLength(200)));

const Match = v.object({
  rules: v.picklist(RULES),
  /** A built-in or a file. With none, the two forces are the match. */
  scenario: v.nullable(Name),
  /** A side with none has the scenario's. */
  forces: v.tuple([Force, Force]),
  /** By PATH, as `--set` takes them. */
  sets: v.record(v.pipe(Line, v.regex(/^\w/)), Line),
  seed: Digits,
});
export type Match = v.InferOutput<typeof Match>;

export const EXTENSIONS = [".csv", ".tsv", ".xlsx", ".ods", ".fods", ".toml", ".txt"];

const OwnFile = v.object({
  name: v.pipe(
    Name,
    v.check((name) => EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension))),
  ),
  contents: Contents,
  /** Its bytes, until it is edited. */
  original: v.optional(v.string()),
  /** The game that it is for. A roster with none is set aside. */
  rules: v.nullable(v.picklist(RULES)),
});
export type OwnFile = v.InferOutput<typeof OwnFile>;

export const Work = v.object({ match: Match, files: v.array(OwnFile) });
export type Work = v.InferOutput<typeof Work>;

export const matchOf = (rules: Rules, scenario = GAMES[rules].opening): Match => ({
  rules,
  scenario,
  forces: [null, null],
  sets: {},
  seed: "1",
});

export const match = signal(matchOf("60000-balazos"));
export const files = signal<OwnFile[]>([]);

export function changeMatch(change: Partial<Match>) {
  match.value = { ...match.value, ...change };
}

/** Adds settings, after forgetting those whose PATH starts with `forget`. */
export function set(sets: Match["sets"], forget?: string) {
  const kept = Object.entries(match.value.sets).filter(([path]) => !forget || !path.startsWith(forget));
  changeMatch({ sets: { ...Object.fromEntries(kept), ...sets } });
}

export const holdsTroops = ({ contents }: OwnFile) => contents.kind === "roster" || contents.kind === "troops";

/** The files whose troops take part in this game. */
export const rostersOf = (rules: Rules | null) =>
  files.value.filter((file) => holdsTroops(file) && file.rules === rules);

/** What has gone wrong with a file, a link or the browser's storage. */
export const trouble = signal("");
