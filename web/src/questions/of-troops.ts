// The questions about the rosters in use, or with none about the built-in troops.

import type { Force } from "../match/protocol.ts";
import { offered, outline } from "../match/reading.ts";
import { isOnlyKit } from "../match/written.ts";
import { list, say } from "../say.ts";
import { includeWords } from "../work/command.ts";
import { game, match, matchIn, rostersIn, rostersOf } from "../work/current.ts";
import { GAME_TITLES, type Work } from "../work/model.ts";
import { FieldList, PrintButton, UseCosts } from "./Actions.tsx";
import { care, choice, Question, setOf, type Chosen, type Kind, type Option } from "./question.ts";

function subject(work: Work, chosen: Chosen) {
  const [first, ...others] = rostersIn(work);
  const { rules, file } = matchIn(work);
  const table = chosen.table === "match" ? ["--include", file] : [];
  return [...(first ? [first.name] : []), "--rules", rules, ...includeWords(others), ...table];
}

function about() {
  const names = rostersOf(game.value).map(({ name }) => name);
  return names.length ? list(names) : say("about-built-in", { game: GAME_TITLES[game.value] });
}

const ofTroops = (...command: string[]) => ({ subject, about, words: (subject: string[]) => [...command, ...subject] });

/** A match lends its table, house rules and troops. */
const table = (): Option => ({
  id: "table",
  choices: { usual: say("option-table-usual"), match: say("option-table-match", { name: match.value.name }) },
  words: () => [],
});

const points = (): Option => ({
  id: "points",
  usual: say("option-points-usual"),
  words: (points) => (+points > 0 ? ["--points", points] : []),
});

/** The arena has only its procedure. */
const level = (): Option =>
  choice(
    "level",
    game.value === "ludi-gladiatorum"
      ? []
      : [
          [[], say("level-procedure")],
          [["--play", "skilled"], say("option-level-skilled")],
        ],
  );

const factions = () => offered.value?.factions ?? [];

const price: Kind = {
  id: "price",
  ...ofTroops("price"),
  options: () => [
    choice("price", [
      [[], say("price-troops")],
      [["--keep-costs"], say("price-missing")],
      [["--gear"], say("price-gear")],
    ]),
    level(),
    table(),
    care(10_000),
  ],
  Actions: UseCosts,
};

const balance: Kind = {
  id: "factions",
  ...ofTroops("matrix", "--by", "faction"),
  options: () => [points(), table(), care(2000)],
  obstacle: () => (offered.value && factions().length < 2 ? say("obstacle-factions") : undefined),
  Actions: FieldList,
};

const army: Kind = {
  id: "army",
  ...ofTroops("army"),
  options() {
    // A force says nothing of an entry's own profile, nor do the rosters know the match's own troops.
    const { written, sides = [] } = outline.value ?? {};
    const isPlain = ({ figures }: Force, side: number) =>
      written?.troops === undefined && figures.every((_, index) => isOnlyKit(written, side, index));
    const forces = sides.filter(isPlain).map(({ force, title }): [string[], string] => [["--against", force], title]);
    const named = factions().map((name): [string[], string] => [["--faction", name], name]);
    return [
      points(),
      choice("faction", named.length ? [[[], say("option-faction-any")], ...named] : []),
      choice("against", [[[], say("against-strongest")], [["--against", "random"], say("against-random")], ...forces]),
      level(),
      table(),
      care(2000),
    ];
  },
  Actions: FieldList,
};

/** The command would call several rosters by the name of the first. */
function title() {
  const names = rostersOf(game.value).map(({ name }) => name.replace(/\.\w+$/, ""));
  return names.length > 1 ? [`--title=${list(names)}`] : [];
}

const print: Kind = {
  id: "print",
  ...ofTroops("print"),
  words: (subject) => ["print", ...subject, ...title()],
  Actions: PrintButton,
  verb: "print-prepare",
};

const matrix: Kind = { id: "matrix", ...ofTroops("matrix"), options: () => [level(), table(), care(1000)] };

export const OF_TROOPS = setOf([
  new Question(price),
  ...[balance, army, matrix, print].map((kind) => new Question(kind)),
]);
