// What passes between the page and the engine, whose end is `src/internal/page/`.

export type Base64 = string;
export type Pair<T> = [T, T];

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

/** Each call's arguments, and what it gives. Another file adds its own with `declare module`. */
export interface Calls {
  ask: [Command, Answer];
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
  /** Without its place or the line at fault. */
  plain: string;
  place: Place | null;
}

export type Language = "en" | "es";

export type Reply = { value: unknown } | { error: string; mistakes: Diagnostic[]; interrupted: boolean };
