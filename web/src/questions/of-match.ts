// The questions about the match in view.

import { SIDES, type Entry, type Side } from "../match/protocol.ts";
import { entriesOf, isBehind, matchWords, offered, outline, written } from "../match/reading.ts";
import { isOnlyKit, placesAt, textAt } from "../match/written.ts";
import { amount, say } from "../say.ts";
import { builtIn } from "../work/catalogue.ts";
import { includeWords } from "../work/command.ts";
import { files, game, match, matchIn, rostersIn } from "../work/current.ts";
import { ARENA, type Work } from "../work/model.ts";
import { PrintButton, TakeCount } from "./Actions.tsx";
import { CommandBox, typedWords } from "./CommandBox.tsx";
import { care, choice, Question, setOf, type Kind } from "./question.ts";

/** An expert's battle is so slow that a share of the usual number would be none. */
const FEWEST_BATTLES = 64;

export const seeded = (work: Work) => [...matchWords(work), "--seed", matchIn(work).seed];

function about() {
  const { name } = match.value;
  const forces = isBehind.value ? undefined : outline.value?.sides;
  return forces ? say("about-match", { name, first: forces[0].title, second: forces[1].title }) : name;
}

const ofMatch = (command: string) => ({ subject: seeded, about, words: (subject: string[]) => [command, ...subject] });

const notForExperts = () =>
  outline.value?.sides.some(({ play }) => play === "expert") ? say("obstacle-expert") : undefined;

/** The battles of the match that take about as long as so many ordinary ones, as a round number. */
export const battlesWorth = (battles: number) =>
  Math.max(FEWEST_BATTLES, Math.round(Number((battles / (outline.value?.work ?? 1)).toPrecision(2))));

/** A side with no name of its own would be called by its whole force. */
const called = (side: Side) => textAt(written.value, "side", side, "name") ?? say("side", { number: side + 1 });

interface Row extends Entry {
  side: Side;
  index: number;
  label: string;
}

/** Each entry that has figures: those of `first` first, and the most numerous first. */
function rows(first: Side): Row[] {
  const ofSide = (side: Side) =>
    entriesOf(side)
      .map((entry, index) => {
        const values = { count: entry.count, name: entry.title, side: called(side) };
        return { ...entry, side, index, label: say("option-row", values) };
      })
      .filter(({ count }) => count > 0)
      .toSorted((a, b) => b.count - a.count);
  return (first === 0 ? SIDES : SIDES.toReversed()).flatMap(ofSide);
}

const playerSide = (): Side => (outline.value?.sides[1].player ? 1 : 0);
const enemySide = (): Side => (playerSide() === 0 ? 1 : 0);

const countPath = ({ side, index }: Row) => `side.${side + 1}.figures.${index + 1}.count`;

/** A study of a troop changes all its figures on one side. */
function troops() {
  const option = ({ troop, title, side }: Row): [string[], string] => {
    const name = offered.value?.troops.find(({ name }) => name === troop)?.title ?? title;
    return [["--troop", troop ?? title, "--side", `${side + 1}`], say("option-troop-of", { name, side: called(side) })];
  };
  return choice("troop", rows(playerSide()).map(option));
}

export const WHO_WINS = new Question({
  id: "run",
  ...ofMatch("run"),
  options() {
    const counts = new Set([20_000, 200_000, 1_000_000].map(battlesWorth));
    return [
      choice(
        "battles",
        [...counts].map((count) => [["--battles", `${count}`], amount(count)]),
      ),
    ];
  },
});

const even: Kind = {
  id: "even",
  ...ofMatch("even"),
  options: () => [
    choice(
      "count",
      rows(enemySide()).map((row) => [["--set", `${countPath(row)}=?`], row.label]),
    ),
    {
      id: "target",
      values: { side: called(0) },
      usual: say("option-target-fair"),
      max: 99,
      words: (percent) => (+percent > 0 ? ["--target", `${percent}%`] : []),
    },
  ],
  Actions: TakeCount,
};

const replay: Kind = {
  id: "replay",
  ...ofMatch("replay"),
  // Other dice each time, or it would be the same battle.
  words: (subject, times) => [
    "replay",
    ...subject.with(-1, `${BigInt.asUintN(64, BigInt(subject.at(-1) ?? 1) + BigInt(times))}`),
  ],
  options() {
    // Only what has been seen to happen can be found.
    const job = WHO_WINS.job.value;
    const { wins = [0, 0], draws = 0 } = (job?.isCurrent && job.standing.value) || {};
    const won = (side: Side) => say("replay-win", { side: called(side) });
    const kinds: [string, string, number][] = [
      ["typical", say("replay-typical"), 1],
      ["win", won(0), wins[0]],
      ["loss", won(1), wins[1]],
      ["draw", say("replay-draw"), draws],
    ];
    return [
      choice(
        "show",
        kinds.filter(([, , seen]) => seen > 0).map(([kind, label]) => [["--find", kind], label]),
      ),
    ];
  },
  verb: "replay-watch",
};

/** About nine whole numbers from half of this one to twice it. */
function around(number: number, least = 1) {
  const from = Math.max(least, Math.ceil(number / 2));
  const to = Math.max(2 * number, from + 4);
  return `${from}..${to}:${Math.ceil((to - from) / 8)}`;
}

const sweep: Kind = {
  id: "sweep",
  ...ofMatch("sweep"),
  options() {
    const { table, mission } = outline.value ?? {};
    const vary = (setting: string, label: string): [string[], string] => [["--vary", setting], label];
    const isFree = ({ side, index }: Row) => placesAt(written.value, "side", side, "figures", index, "at").length === 0;
    // No fewer can be fielded than must escape.
    const least = ({ side, count }: Row) =>
      mission?.figures && mission.side === side + 1 ? Math.min(count, mission.figures) : 1;
    const counts = rows(enemySide()).filter(isFree);
    const hasTurns = mission && mission.kind !== "annihilate";
    const settings = [
      ...counts.map((row) =>
        vary(`${countPath(row)}=${around(row.count, least(row))}`, say("sweep-count", { row: row.label })),
      ),
      ...(table?.terrain ? [vary("table.terrain=open,light,medium,dense", say("table-terrain"))] : []),
      ...(hasTurns ? [vary(`mission.turns=${around(mission.turns)}`, say("mission-turns"))] : []),
    ];
    return [choice("setting", settings), care(battlesWorth(4000))];
  },
  obstacle: () =>
    notForExperts() ??
    (Object.keys(sweep.options?.()[0]?.choices ?? {}).length ? undefined : say("obstacle-nothing-to-vary")),
};

/** An entry as a force would give it, if one can. */
function forceOf({ side, index, troop, with: gear }: Row) {
  if (!troop || !isOnlyKit(written.value, side, index)) return [];
  return [gear.length ? `${troop} with ${gear.join(", ")}` : troop];
}

const attackers = (side: Side) =>
  rows(side).flatMap((row) =>
    row.side === side ? forceOf(row).map((force): [string[], string] => [[force], row.title]) : [],
  );

const odds: Kind = {
  id: "odds",
  subject: (work) => [
    "--rules",
    matchIn(work).rules,
    ...includeWords(rostersIn(work)),
    "--include",
    matchIn(work).file,
  ],
  about,
  words: (subject) => ["odds", ...subject, "--out", "odds"],
  options: () => [choice("attacker", attackers(0)), choice("defender", attackers(1))],
  obstacle: () => (SIDES.every((side) => attackers(side).length) ? undefined : say("obstacle-own-profiles")),
};

function campaigns() {
  const own = files.value.filter(({ kind, rules }) => kind === "campaign" && rules === game.value);
  return [...own, ...(builtIn.value.value?.campaigns ?? [])].map(({ name }) => name);
}

const campaign: Kind = {
  id: "campaign",
  subject: (work, chosen) => [
    campaigns().find((name) => name === chosen.campaign) ?? campaigns()[0] ?? "",
    ...includeWords(rostersIn(work)),
  ],
  about: () => say("question-campaign"),
  words: (subject) => ["campaign", ...subject],
  options: () => [
    { id: "campaign", choices: Object.fromEntries(campaigns().map((name) => [name, name])), words: () => [] },
    care(500),
  ],
  isOffered: () => game.value !== ARENA,
};

const study = (id: string, options: Kind["options"]): Kind => ({
  id,
  ...ofMatch(id),
  options,
  obstacle: notForExperts,
});

const asked = (kind: Kind) => new Question(kind);

export const OF_MATCH = setOf(
  [WHO_WINS, ...[even, replay, study("tactics", () => [care(2000)])].map(asked)],
  [
    study("value", () => [troops(), care(battlesWorth(4000))]),
    study("tune", () => [troops(), care(battlesWorth(4000))]),
    sweep,
    odds,
    { id: "handout", ...ofMatch("print"), subject: matchWords, Actions: PrintButton, verb: "print-prepare" },
    campaign,
    {
      id: "any",
      subject: (_, chosen) => typedWords(chosen.line) ?? [],
      about: () => say("question-any"),
      words: (words) => words,
      Fields: CommandBox,
    } satisfies Kind,
  ].map(asked),
);
