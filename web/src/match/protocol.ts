// A match as the engine gives it. The other end is `src/internal/page/`.

import type { Command, Pair } from "../engine/protocol.ts";
import type { Rules } from "../work/model.ts";

export type Side = 0 | 1;
export const SIDES = [0, 1] as const;

export type Path = (string | number)[];
export type Place = Pair<number>;

/** With no value, what is at the path is removed. An index just past a list's end adds to it. */
export interface Edit {
  path: Path;
  value?: unknown;
}

/** A text that is not TOML has no name or rules. */
export interface Edited {
  text: string;
  name: string | null;
  rules: Rules | null;
}

/** The scenario's own keys. They are the user's, so any of them may hold anything. */
export type Written = Record<string, unknown>;

export interface Stat {
  key: string;
  heading: string;
  value: string | number | null;
}

export interface Entry {
  troop: string | null;
  name: string | null;
  count: number;
  with: string[];
  /** What to show for it, and for each piece of its gear. */
  title: string;
  gear_titles: string[];
  leader: boolean;
  ally: boolean;
  arrives: { turn: number; on: number } | null;
  /** Those that it follows, wherever they are written. */
  tactics: Record<string, string>;
  stats: Stat[];
}

export interface Force {
  name: string;
  force: string;
  /** What to show for its force. */
  title: string;
  points: number | null;
  unpriced: string[];
  faults: string[];
  player: boolean;
  play: string;
  doctrine: string | null;
  figures: Entry[];
}

export interface Mission {
  kind: string;
  /** 1 or 2. */
  side: number | null;
  turns: number;
  figures: number | null;
  /** From 1, among the enemy's figures. */
  target: number | null;
  radius: number | null;
}

export interface Picture {
  /** The first layout, as a map is written. The arena has none. */
  rows: string[];
  layouts: number;
  sand: Place[];
  pits: Place[];
  zones: Pair<Place[]>;
  placed: Pair<Place[]>;
  swaps_zones: boolean;
  exits: Place[];
  markers: Place[];
  radius: number;
}

export interface Outline {
  written: Written;
  sides: Pair<Force>;
  table: { terrain?: string; width?: number; depth?: number; map?: true; radius?: number };
  mission: Mission | null;
  picture: Picture;
  /** How many ordinary battles take as long as one of these. */
  work: number;
  notes: string[];
  warnings: string[];
}

export type Identity = { kind: "scenario"; text: string } | { kind: "roster" | "troops" | "campaign"; rules: Rules };

export interface Thing {
  name: string;
  title: string;
  cost: number | null;
}

export interface Offered {
  rules: Rules;
  troops: (Thing & { printed: boolean; stats: Stat[]; options: [name: string, cost: number | null][] })[];
  /** `key` is the troop key that it changes. */
  gear: (Thing & { key: string; meaning: string })[];
  factions: string[];
}

export interface Scenario {
  name: string;
  title: string;
  rules: Rules;
  text: string;
}

declare module "../engine/protocol.ts" {
  interface Calls {
    outline: [Command, Outline];
    written: [Command, Written];
    edit: [Command & { edits: Edit[] }, Edited];
    offered: [Command, Offered];
    titles: [Command & { forces: string[] }, string[]];
    scenarios: [null, Scenario[]];
    identify: [Command & { rules: Rules }, Identity];
  }
}
