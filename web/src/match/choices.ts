// What the pickers offer, by the engine's name for each. The engine judges every choice.

export const TERRAINS = ["open", "light", "medium", "dense"];
export const LEVELS = ["procedure", "skilled", "expert"];
export const DOCTRINES = ["advance", "hold", "skirmish", "assault"];

/** Each mission, and the keys that it takes besides its kind. */
export const MISSIONS: Record<string, string[]> = {
  annihilate: [],
  hold: ["turns", "at", "radius"],
  survive: ["turns", "side"],
  escape: ["turns", "side", "figures", "at"],
  assassinate: ["turns", "side", "target"],
};

/** The first choice of each is the default. */
export const SKIRMISH_TACTICS = {
  move: ["advance", "hold", "cover", "kite", "rush"],
  charge: ["procedure", "never", "advantage", "always", "all-out"],
  deploy: ["random", "front", "back", "together", "spread", "line", "cover", "behind"],
  objective: ["play", "ignore"],
};

export const ARENA_TACTICS = {
  style: ["adaptive", "aggressive", "balanced", "defensive"],
  approach: ["wary", "rush"],
  aim: ["adaptive", "never", "always"],
};
