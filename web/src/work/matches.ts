// Making, choosing and removing matches.

import { say } from "../say.ts";
import { freshMatch, matchIn } from "./current.ts";
import { newId, OWN, type Match, type Rules, type Work } from "./model.ts";

/** The work with this match in view, in place of any with its id. */
export function withMatch(work: Work, match: Match): Work {
  const others = work.matches.filter(({ id, untouched }) => id === match.id || !untouched);
  const isKnown = others.some(({ id }) => id === match.id);
  const matches = isKnown ? others.map((other) => (other.id === match.id ? match : other)) : [...others, match];
  return { ...work, matches, current: match.id };
}

export function freeMatchName({ matches }: Work, name: string) {
  const taken = new Set(matches.filter(({ untouched }) => !untouched).map((match) => match.name));
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${name.replace(/ \d+$/, "")} ${copy}`;
  return free;
}

export const withFreshMatch = (work: Work, rules: Rules, folder = OWN) =>
  withMatch(work, freshMatch(rules, folder, freeMatchName(work, say("match-fresh-name"))));

/** The ids of the matches that were left for another game, oldest first. */
const left: string[] = [];

/** Turns to the match of a game that was last left, or else to its newest. */
export function inGame(work: Work, rules: Rules, folder = OWN) {
  left.push(matchIn(work).id);
  const latest = [...work.matches, matchIn(work)]
    .filter((match) => match.rules === rules && match.folder === folder)
    .toSorted((a, b) => left.lastIndexOf(a.id) - left.lastIndexOf(b.id))
    .at(-1);
  return latest ? withMatch(work, latest) : withFreshMatch(work, rules, folder);
}

/** A match with this text, whose name and game the engine has yet to read. */
export const unreadMatch = (work: Work, parts: Pick<Match, "text"> & Partial<Match>): Match => ({
  ...freshMatch(matchIn(work).rules, matchIn(work).folder),
  untouched: false,
  ...parts,
  id: newId(),
});

/** The files of a link go with its last match. */
export function withoutMatch(work: Work, { id, folder, rules }: Match) {
  const matches = work.matches.filter((match) => match.id !== id);
  const isInUse = folder === OWN || matches.some((match) => match.folder === folder);
  const files = work.files.filter((file) => isInUse || file.folder !== folder);
  const next = matches.findLast((match) => match.folder === folder) ?? matches.at(-1);
  const rest = { ...work, files, matches };
  return next ? withMatch(rest, next) : withFreshMatch(rest, rules);
}
