// The odds of the match in view, which are all that is fought unasked.

import { computed } from "@preact/signals";
import type { Pair } from "../engine/protocol.ts";
import { needed } from "../work/command.ts";
import { work } from "../work/history.ts";
import { UNASKED_MILLISECONDS, whenChanged } from "../work/reading.ts";
import { battlesWorth, seeded, WHO_WINS } from "./of-match.ts";

const BATTLES = 20_000;

export function keepOdds() {
  whenChanged(
    () => ({ asked: needed(work.value, seeded(work.value)), battles: battlesWorth(BATTLES) }),
    ({ battles }) => {
      const job = WHO_WINS.ask(["--battles", `${battles}`]);
      setTimeout(() => job.stop(), UNASKED_MILLISECONDS);
      setTimeout(() => job.drop(), 2 * UNASKED_MILLISECONDS);
    },
  );
}

interface Run {
  draws: number;
  sides: Pair<{ wins: number; ci_low: number; ci_high: number }>;
}

/** They settle as the battles come in, and have an interval once those have ended. */
export const odds = computed(() => {
  const job = WHO_WINS.job.value;
  if (!job?.isCurrent) return undefined;
  const { sides, draws = job.standing.value?.draws ?? 0 } = job.json<Run>() ?? {};
  const [first = 0, second = 0] = sides?.map(({ wins }) => wins) ?? job.standing.value?.wins ?? [];
  const battles = first + second + draws;
  if (battles === 0) return undefined;
  return {
    battles,
    rates: [first / battles, second / battles] as Pair<number>,
    draws: draws / battles,
    interval: sides && ([sides[0].ci_low, sides[0].ci_high] as Pair<number>),
  };
});
