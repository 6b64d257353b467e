// The match as the words of a command.

import { GAMES } from "./choices.ts";
import { match, rostersOf, type OwnFile, type Unit } from "./work.ts";

const unitText = ({ troop, gear }: Pick<Unit, "troop" | "gear">) =>
  gear.length ? `${troop} with ${gear.join(", ")}` : troop;

const forceText = (units: Unit[]) => units.map((unit) => `${unit.count} ${unitText(unit)}`).join(" + ");

export const includeWords = (files: OwnFile[]) => files.flatMap((file) => ["--include", file.name]);

const setWords = (sets: [string, string][]) => sets.flatMap(([path, value]) => ["--set", `${path}=${value}`]);

const rulesWords = () => (match.value.rules === "60000-balazos" ? [] : ["--rules", match.value.rules]);

export const seedWords = () => (match.value.seed === "1" ? [] : ["--seed", match.value.seed]);

/** A MATCH, with its flags. */
export function matchWords() {
  const { rules, scenario, forces, sets } = match.value;
  const texts = forces.map((units) => units && forceText(units));
  const changed = texts.flatMap((text, side) => (text ? setWords([[`side.${side + 1}.force`, text]]) : []));
  const subject = scenario ? [scenario, ...changed] : [...texts.map((text) => text ?? ""), ...rulesWords()];
  return [...subject, ...includeWords(rostersOf(rules)), ...setWords(Object.entries(sets))];
}

/** A scenario lends its troops and its table. An opening one has only the usual ones. */
function scenarioWords() {
  const { rules, scenario } = match.value;
  return scenario && scenario !== GAMES[rules].opening ? ["--include", scenario] : [];
}

/** The flags that give every troop that could be picked. */
export const catalogueWords = () => [
  ...["--rules", match.value.rules],
  ...includeWords(rostersOf(match.value.rules)),
  ...scenarioWords(),
];

/** A ROSTER with its flags, for the studies that make up their own sides on the match's table. */
export function rosterWords() {
  const [first, ...others] = rostersOf(match.value.rules);
  const table = Object.entries(match.value.sets).filter(([path]) => path.startsWith("table."));
  return [
    ...(first ? [first.name] : []),
    ...rulesWords(),
    ...includeWords(others),
    ...scenarioWords(),
    ...setWords(table),
  ];
}

/** As it would be typed. Double quotes suit every shell, unless one would act on what is in them. */
export function typed(words: string[]) {
  const quote = (word: string) => {
    if (/^[\w.=/-]+$/.test(word)) return word;
    return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", `'"'"'`)}'` : `"${word}"`;
  };
  return words.map(quote).join(" ");
}
