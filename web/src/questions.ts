// The questions in plain words, and the command that answers each.

import { signal, type Signal } from "@preact/signals";
import { split } from "shlex";
import type { Choices } from "./choices.ts";
import { Job } from "./job.ts";
import { catalogue, shown, UNASKED_MILLISECONDS, whenSettled } from "./reading.ts";
import { catalogueWords, matchWords, rosterWords, seedWords, typed } from "./words.ts";
import { files } from "./work.ts";

/** A picker whose choices are flags as they would be typed, or a number that follows a flag. */
export type Option = { label: string; choices: Choices } | { label: string; flag: string; usual: string };

export class Question {
  readonly job: Signal<Job | undefined> = signal();
  /** What the user has chosen, by the option's label. */
  readonly chosen = signal<Record<string, string>>({});

  constructor(
    readonly label: string,
    readonly about: string,
    readonly subject: () => string[],
    readonly options: () => Option[] = () => [],
  ) {}

  choice(option: Option) {
    const chosen = this.chosen.value[option.label];
    if ("flag" in option) return chosen ?? option.usual;
    return chosen !== undefined && chosen in option.choices ? chosen : (Object.keys(option.choices)[0] ?? "");
  }

  words() {
    const flags = (option: Option) =>
      "flag" in option ? [option.flag, this.choice(option)] : split(this.choice(option));
    return [...this.subject(), ...this.options().flatMap(flags)];
  }

  ask(words = this.words()) {
    this.job.peek()?.stop();
    return (this.job.value = new Job(words));
  }
}

const ofMatch = (command: string) => () => [command, ...matchWords(), ...seedWords()];
const ofRoster = (command: string) => () => [command, ...rosterWords(), ...seedWords()];

/** The troops of the match, with those of `firstSide` first. */
function troops(label: string, firstSide: 0 | 1): Option {
  const ofSide = (side: number) =>
    (shown.value?.entries[side] ?? [])
      .toSorted((a, b) => b.count - a.count)
      .map(({ troop }) => [typed(["--troop", troop, "--side", `${side + 1}`]), `${troop} (side ${side + 1})`] as const);
  return { label, choices: Object.fromEntries([firstSide, 1 - firstSide].flatMap(ofSide)) };
}

/** The command's own number of battles is meant for several cores, and the page has one. */
const care = (battles: string): Option => ({
  label: "Care",
  choices: { [`--battles ${battles}`]: "Quick", "": "Full, and slower" },
});

/** The battles of the match that take about as long as so many of the procedure, as a round number. */
function battlesWorth(battles: number) {
  const slowdown = shown.value?.slowdown ?? 1;
  return Math.max(2, Math.round(Number((battles / slowdown).toPrecision(2))));
}

/** `--battles 20k` and its like for the procedure, and fewer for slower play. */
function battleChoices(): Choices {
  if ((shown.value?.slowdown ?? 1) === 1) {
    return { "--battles 20k": "20,000", "--battles 200k": "200,000", "--battles 1M": "A million" };
  }
  const counts = [20_000, 200_000, 1_000_000].map(battlesWorth);
  return Object.fromEntries(counts.map((count) => [`--battles ${count}`, count.toLocaleString("en")]));
}

function armyOptions(): Option[] {
  const factions = (catalogue.value.value?.troops ?? []).flatMap(({ faction }) => faction || []);
  const named = (flag: string, names: string[]) => Object.fromEntries(names.map((name) => [typed([flag, name]), name]));
  const forces = (shown.value?.sides ?? []).filter((_, side) =>
    shown.value?.entries[side]?.every(({ plain }) => plain),
  );
  return [
    { label: "Points", flag: "--points", usual: "160" },
    ...(factions.length ? [{ label: "Faction", choices: { "": "Any", ...named("--faction", factions) } }] : []),
    {
      label: "Against",
      choices: {
        "": "The strongest lists",
        "--against random": "Random armies",
        ...named(
          "--against",
          forces.map(({ force }) => force),
        ),
      },
    },
    care("2k"),
  ];
}

export const WHO_WINS = new Question(
  "Who wins?",
  "The odds, the losses, and how long it takes.",
  ofMatch("run"),
  () => [{ label: "Battles", choices: battleChoices() }],
);

export const QUESTIONS = [
  WHO_WINS,
  new Question(
    "How many make it even?",
    "Finds the count of one troop that makes a fair fight.",
    ofMatch("even"),
    () => [troops("How many of", 1)],
  ),
  new Question(
    "What is each attribute worth?",
    "Gives one troop a step more of each attribute, and each piece of gear, in turn.",
    ofMatch("value"),
    () => [troops("For", 0), care(`${battlesWorth(4000)}`)],
  ),
  new Question(
    "What should these cost?",
    "Prices your troops beside the built-in ones, from battles between mixed armies.",
    ofRoster("price"),
    () => [
      {
        label: "Price",
        choices: { "": "Every troop", "--keep-costs": "Those with no cost", "--gear": "Troops and gear" },
      },
      care("10k"),
    ],
  ),
  new Question(
    "What is the best list?",
    "Searches for the strongest legal army for the points.",
    ofRoster("army"),
    armyOptions,
  ),
  new Question(
    "Does it survive good play?",
    "Fights the match again with each side's best tactics, and with skilled play.",
    ofMatch("tactics"),
    () => [care("2k")],
  ),
  new Question("Watch a battle", "One battle on its map, die by die.", ofMatch("replay"), () => [
    {
      label: "Show",
      choices: {
        "": "A typical one",
        "--find win": "Side 1 winning",
        "--find loss": "Side 2 winning",
        "--find draw": "A draw",
      },
    },
  ]),
];

/** The command that the user types for any other question. */
export const commandLine = signal("");

export function typedWords() {
  try {
    return split(commandLine.value.replace(/^\s*balazos\b/, ""));
  } catch {
    return undefined;
  }
}

export const ANY = new Question(
  "Something else",
  "Every other study. Start from one of these, and change its words as you like.",
  () => typedWords() ?? [],
);

/** Commands to start from, by what they ask. */
export function starters(): Record<string, string[]> {
  const [own = "", enemy = ""] = shown.value?.entries.map((entries) => entries[0]?.troop) ?? [];
  const ownCampaigns = files.value.filter(({ contents }) => contents.kind === "campaign");
  const campaigns = [...ownCampaigns, ...(catalogue.value.value?.campaigns ?? [])].map(({ name }) => name);
  return {
    "Who beats whom?": ofRoster("matrix")(),
    "Are the factions balanced?": [...ofRoster("matrix")(), "--by", "faction"],
    "Print the supplement": ["print", ...rosterWords()],
    "What does this change do?": [...ofMatch("compare")(), "--variant", "ten turns: max_turns=10"],
    "How do the odds move with a setting?": [...ofMatch("sweep")(), "--vary", "side.2.figures.1.count=1,2,5,10,20"],
    "Which small change makes it fair?": [...ofMatch("tune")(), "--troop", own, "--side", "1"],
    "What are the exact odds of one attack?": ["odds", own, enemy, ...catalogueWords(), "--out", "odds"],
    ...Object.fromEntries(campaigns.map((name) => [`How far does a band get in ${name}?`, ["campaign", name]])),
    "How was this match read?": ["check", ...matchWords()],
    "Which troops, weapons and traits are there?": ["list", ...catalogueWords()],
  };
}

/** Keeps the odds up with the match. */
export function keepOdds() {
  whenSettled(
    () => WHO_WINS.words(),
    (words) => {
      const job = WHO_WINS.ask(words);
      setTimeout(() => job.stop(), UNASKED_MILLISECONDS);
    },
  );
}
