// What passes between the page and the engine, whose end is `src/internal/page/`.

import * as v from "valibot";

export type Base64 = string;
export type Pair<T> = [T, T];

const Index = v.pipe(v.number(), v.integer(), v.minValue(0));
const Sheet = v.object({
  name: v.string(),
  rows: v.pipe(v.array(v.pipe(v.array(v.string()), v.maxLength(256))), v.maxLength(10_000)),
  hidden_rows: v.array(Index),
  hidden_columns: v.array(Index),
});
export type Sheet = v.InferOutput<typeof Sheet>;

const SEPARATORS = [...",;\t|"].map((mark) => mark.charCodeAt(0));

/** A file as it is edited. It is a schema too, because a link can carry one. */
export const Contents = v.variant("kind", [
  v.object({ kind: v.literal("roster"), delimiter: v.nullable(v.picklist(SEPARATORS)), sheets: v.array(Sheet) }),
  v.object({ kind: v.picklist(["scenario", "campaign", "troops"]), text: v.string() }),
]);
export type Contents = v.InferOutput<typeof Contents>;

export interface Command {
  words: string[];
  files: Record<string, Base64>;
}

export interface Answer {
  text: string;
  json: string;
  notes: string[];
  warnings: string[];
  files: Record<string, Base64>;
  /** It was interrupted, and covers only the battles that were finished. */
  partial: boolean;
}

export interface Outline {
  /** The whole scenario, with its defaults filled in. */
  settings: Record<string, unknown>;
  /** An entry is `plain` if its troop, count and gear say all there is to it. */
  entries: Pair<{ troop: string; count: number; gear: string[]; plain: boolean }[]>;
  /** How many battles of the procedure take as long as one with its sides' play. */
  slowdown: number;
}

/** Each call's arguments, and what it gives. Another file adds its own with `declare module`. */
export interface Calls {
  ask: [Command, Answer];
  outline: [Command, Outline];
  read: [{ name: string; data: Base64 }, Contents];
  write: [{ contents: Contents }, Base64];
  builtIn: [{ name: string }, { name: string; data: Base64 }];
}

export interface Standing {
  fought: number;
  expected: number;
  wins: Pair<number>;
  draws: number;
}

/** Lines, rows and columns count from 1. */
export type Place =
  | { kind: "file"; file: string }
  | { kind: "line"; file: string; line: number }
  | { kind: "cell"; file: string; sheet: string | null; row: number; column: number | null }
  | { kind: "typed" };

export interface Diagnostic {
  text: string;
  place: Place | null;
}

export type Language = "en" | "es";

export type Reply = { value: unknown } | { error: string; mistakes: Diagnostic[]; interrupted: boolean };
