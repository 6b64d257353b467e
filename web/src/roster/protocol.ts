// A roster as the engine shows and changes it. The other end is `src/internal/page/roster.rs`.

import type { Base64 } from "../engine/protocol.ts";
import type { Rules } from "../work/model.ts";
import type { Cells, Edits } from "./cells.ts";

/** Sheets, rows and columns count from 0. */
export interface Spot {
  sheet: number;
  row: number;
}

export interface Formula extends Spot {
  column: number;
  text: string;
  /** It has none until a spreadsheet has calculated it. */
  result: string | null;
}

export interface Choice {
  /** What to write for it. */
  value: string;
  name: string;
  meaning: string;
  cost: number | null;
  isOwn: boolean;
}

export interface Start extends Choice {
  values: [key: string, text: string][];
}

export interface Section {
  key: string;
  kind: "troop" | "weapon" | "rule" | "fighter" | "arm" | "armour";
  starts: Start[];
}

export interface Item {
  row: number;
  name: string;
  faction: string;
  cost: number | null;
  summary: string;
  warnings: string[];
}

export interface Table {
  sheet: number;
  header: number;
  section: string;
  nameColumn: number;
  items: Item[];
}

export interface Terms {
  name: string;
  number?: string | null;
  cost?: number | null;
  max?: number | null;
  per?: [some: number, every: number] | null;
  all?: boolean;
  /** Empty if it is carried as well as all the rest. */
  replaces?: string | null;
}

export interface Piece {
  title: string;
  meaning: string;
  usualCost: number | null;
  terms: Terms;
}

/** One that is not understood has no pieces, and a choice among options has several. */
export interface Entry {
  text: string;
  pieces: Piece[];
}

export const GROUPS = [
  "base",
  "profile",
  "skills",
  "fire",
  "effects",
  "condition",
  "kit",
  "army",
  "limits",
  "more",
] as const;
export type Group = (typeof GROUPS)[number];

export interface Field {
  key: string;
  group: Group;
  control: "bonus" | "number" | "percent" | "text" | "flag" | "choice" | "list" | "options";
  label: string;
  meaning: string;
  /** The keys and values that bring an effect or a condition into use. */
  example: [key: string, text: string][];
  columns: number[];
  /** What its own cell holds, and what it comes to. */
  own: string;
  played: string;
  entries: Entry[];
  choices: Choice[];
  /** Where more choices can be made up. */
  section: string | null;
}

export interface Form {
  at: Spot;
  section: string;
  name: string;
  fields: Field[];
  carried: Choice[];
}

export interface Mistake {
  text: string;
  /** Without its place. */
  brief: string;
  /** It has none if it is in another file. */
  at: Spot | null;
  column: number | null;
}

export interface View {
  cells: Cells;
  formulas: Formula[];
  sections: Section[];
  tables: Table[];
  form: Form | null;
  mistakes: Mistake[];
  notes: string[];
}

export type NewEntry = string | Terms[];
export type Setting = [key: string, value: string | boolean | NewEntry[]];

export type Change =
  | { kind: "type"; at: Spot; column: number; text: string; overwrites: boolean }
  | { kind: "paste"; at: Spot; column: number; text: string }
  | { kind: "insert" | "remove"; at: Spot }
  | { kind: "add"; section: string; values: Setting[] }
  | { kind: "set"; at: Spot; values: Setting[] };

/** The files that are played together, in their order. */
export interface Shelf {
  rules: Rules;
  files: { name: string; data: Base64; original?: Base64; cells?: Cells }[];
}

/** A file that is not a roster has no cells. */
export interface Changed {
  name: string;
  data: Base64;
  cells: Cells | null;
  loss: Edits["loss"];
}

declare module "../engine/protocol.ts" {
  interface Calls {
    showRoster: [Shelf & { name: string; form: Spot | null }, View];
    editRoster: [
      Shelf & { name: string; change: Change; texts: string[] },
      { at: Spot; files: Changed[]; texts: string[] },
    ];
    useCosts: [Shelf & { answer: unknown; rest: string }, Changed[]];
    shareRoster: [{ rules: Rules; file: { name: string; data: Base64 } }, Base64];
    writeRoster: [Cells, Base64];
  }
}
