// The match in view, and the files that go with it.

import { computed } from "@preact/signals";
import { say } from "../say.ts";
import { work } from "./history.ts";
import { holdsTroops, MATCH_FILE, newId, OWN, type Match, type Rules, type Work } from "./model.ts";

const OPENING_FORCES: Record<Rules, [string, number][]> = {
  "60000-balazos": [
    ["marine", 5],
    ["cultist", 20],
  ],
  "6-balazos": [
    ["good", 4],
    ["mediocre", 7],
  ],
  "ludi-gladiatorum": [
    ["murmillo", 1],
    ["thraex", 1],
  ],
};

/** Its sides have no names, so the engine calls them by their forces, whatever those become. */
export function freshMatch(rules: Rules, folder = OWN, name = say("match-fresh-name")): Match {
  const sides = OPENING_FORCES[rules].map(
    ([troop, count]) => `\n[[side]]\nfigures = [\n  { troop = "${troop}", count = ${count} },\n]\n`,
  );
  const text = `name = ${JSON.stringify(name)}\nrules = "${rules}"\n${sides.join("")}`;
  return { id: newId(), folder, text, file: MATCH_FILE, name, rules, seed: "1", displaced: {}, untouched: true };
}

let standIn: Match | undefined;

/** Work that has no match shows a fresh one, which joins it when it is first changed. */
export const matchIn = ({ matches, current }: Work) =>
  matches.find(({ id }) => id === current) ?? matches.at(-1) ?? (standIn ??= freshMatch("60000-balazos"));

export const filesIn = (work: Work, folder = matchIn(work).folder) =>
  work.files.filter((file) => file.folder === folder);

/** The files whose troops take part in a game. Where two define one troop, the later wins. */
export const rostersIn = (work: Work, rules: Rules = matchIn(work).rules) =>
  filesIn(work).filter((file) => holdsTroops(file) && file.rules === rules);

export const match = computed(() => matchIn(work.value));
export const game = computed(() => match.value.rules);
export const files = computed(() => filesIn(work.value));
export const rostersOf = (rules: Rules) => rostersIn(work.value, rules);
