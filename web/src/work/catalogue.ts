// The troops, gear and built-in files of the game in view, as `list` gives them.

import { call } from "../engine/client.ts";
import { includeWords, needed } from "./command.ts";
import { game, rostersOf } from "./current.ts";
import { work } from "./history.ts";
import type { Rules } from "./model.ts";
import { reading } from "./reading.ts";

export interface Offer {
  option: string;
  cost: number | null;
}

/** It also has each key that a TOML file would give it. */
export interface Item extends Record<string, unknown> {
  name: string;
  cost: number | null;
  printed: boolean;
  meaning?: string;
  faction?: string | string[];
  options?: Offer[];
}

export interface BuiltIn {
  name: string;
  description: string;
}

export type Catalogue = Record<"scenarios" | "campaigns" | "rosters", BuiltIn[]> &
  Partial<Record<"troops" | "weapons" | "armour" | "traits", Item[]>> & { rules: Rules; options: Offer[] };

/** The catalogue that `list` gives with these flags. */
export function catalogueOf(flags: () => string[]) {
  return reading(
    () => needed(work.value, ["list", "--json", "--rules", game.value, ...flags()]),
    async (asked, stop) => {
      const { games, ...builtIn } = JSON.parse((await call("ask", asked, { stop })).json) as { games: [object] };
      return { ...builtIn, ...games[0] } as Catalogue;
    },
  );
}

/** What is built in, which no mistake of the user's can hide. */
export const builtIn = catalogueOf(() => []);

/** The same with the rosters in use. */
export const catalogue = catalogueOf(() => includeWords(rostersOf(game.value)));
