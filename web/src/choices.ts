// What the pickers offer, by the engine's name for each. The engine judges every choice.

export type Choices = Record<string, string>;

export const GAMES = {
  "60000-balazos": { title: "60.000 Balazos", opening: "marines-vs-cultists" },
  "6-balazos": { title: "6 Balazos", opening: "gunfight" },
  "ludi-gladiatorum": { title: "Ludi Gladiatorum", opening: "murmillo-vs-thraex" },
};
export type Rules = keyof typeof GAMES;
export const RULES = Object.keys(GAMES) as Rules[];
export const GAME_TITLES: Choices = Object.fromEntries(RULES.map((rules) => [rules, GAMES[rules].title]));
export const ARENA: Rules = "ludi-gladiatorum";

export const TERRAIN: Choices = { open: "Open", light: "Light", medium: "Medium", dense: "Dense" };

export const MISSIONS: Choices = {
  annihilate: "Wipe out the enemy",
  hold: "Hold the objective",
  survive: "Survive",
  escape: "Escape",
  assassinate: "Assassinate",
};

/** By key. The first choice of each is the default. */
export type Tactics = Record<string, { label: string; choices: Choices }>;

export const SKIRMISH_TACTICS: Tactics = {
  move: {
    label: "Move",
    choices: { advance: "Advance", hold: "Hold ground", cover: "Take cover", kite: "Shoot and retire", rush: "Rush" },
  },
  charge: {
    label: "Charge",
    choices: { procedure: "By the book", never: "Never", advantage: "With advantage", always: "Always" },
  },
  deploy: {
    label: "Deploy",
    choices: {
      random: "Anywhere",
      front: "At the front",
      back: "At the back",
      together: "Together",
      spread: "Spread out",
      line: "In a line",
      cover: "In cover",
      behind: "Behind friends",
    },
  },
};

export const ARENA_TACTICS: Tactics = {
  style: {
    label: "Style",
    choices: { adaptive: "Adaptive", aggressive: "Aggressive", balanced: "Balanced", defensive: "Defensive" },
  },
  approach: { label: "Approach", choices: { wary: "Wary", rush: "Rush" } },
  aim: { label: "Called shots", choices: { adaptive: "When they pay", never: "Never", always: "Always" } },
};
