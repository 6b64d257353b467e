// What the engine makes of the work, asked again whenever that changes.

import { computed, effect, signal } from "@preact/signals";
import type { Rules } from "./choices.ts";
import { call, messageOf, Refused, Stopped } from "./engine/client.ts";
import type { Diagnostic, Pair } from "./engine/protocol.ts";
import { command } from "./files.ts";
import { catalogueWords, matchWords } from "./words.ts";
import { files, match } from "./work.ts";

const TYPING_MILLISECONDS = 200;
/** No input, and so no link, can keep the engine at work unasked for longer. */
export const UNASKED_MILLISECONDS = 30_000;

/** Calls `act` with the words now, and once they or the files have changed and settled. */
export function whenSettled(words: () => string[], act: (words: string[], outdated: AbortSignal) => void) {
  const json = computed(() => JSON.stringify(words()));
  let wait = 0;
  return effect(() => {
    const [now] = [json.value, files.value];
    const outdated = new AbortController();
    const timer = setTimeout(() => act(JSON.parse(now) as string[], outdated.signal), wait);
    wait = TYPING_MILLISECONDS;
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  });
}

/** The last good `value` is kept beside an `error`, so that pickers stay while it is mended. */
export interface Reading<T> {
  value?: T;
  error?: string;
  mistakes?: Diagnostic[] | undefined;
}

export function reading<T>(words: () => string[], read: (words: string[], stop: AbortSignal) => Promise<T>) {
  const latest = signal<Reading<T>>({}, { watched: start, unwatched: () => dispose() });
  let dispose = () => {};
  function start() {
    dispose = whenSettled(words, (now, outdated) => {
      const stop = new AbortController();
      outdated.onabort = () => stop.abort();
      setTimeout(() => stop.abort(), UNASKED_MILLISECONDS);
      const show = (news: Reading<T>) => outdated.aborted || (latest.value = { value: latest.peek().value, ...news });
      read(now, stop.signal).then(
        (value) => show({ value }),
        (error) =>
          show({
            error: error instanceof Stopped ? "this takes too long to read" : messageOf(error),
            mistakes: error instanceof Refused ? error.mistakes : undefined,
          }),
      );
    });
  }
  return latest;
}

export const ask = async (words: string[], stop: AbortSignal) => call("ask", await command(words), { stop });

const askJson = async <T>(words: string[], stop: AbortSignal) =>
  JSON.parse((await ask([...words, "--json"], stop)).json) as T;

type Offer = { option: string; cost: number | null };

export interface Item {
  name: string;
  cost: number | null;
  printed: boolean;
  meaning?: string;
  faction?: string;
  options?: Offer[];
}

interface Listing {
  scenarios: BuiltIn[];
  campaigns: BuiltIn[];
  rosters: BuiltIn[];
  games: (Partial<Record<"troops" | "weapons" | "armour" | "traits", Item[]>> & { options: Offer[] })[];
}
type BuiltIn = { name: string; description: string };

export const catalogue = reading(
  () => ["list", ...catalogueWords()],
  async (words, stop) => {
    const { games, ...builtIn } = await askJson<Listing>(words, stop);
    return { ...builtIn, ...games[0] };
  },
);

interface Checked {
  name: string;
  rules: Rules;
  sides: Pair<{
    name: string;
    force: string;
    figures: number;
    points: number | null;
    faults: string[];
    unpriced: string[];
  }>;
}

export const outline = reading(matchWords, async (words, stop) => {
  const [laidOut, checked] = await Promise.all([
    call("outline", await command(words), { stop }),
    askJson<Checked>(["check", ...words], stop),
  ]);
  return { ...laidOut, ...checked, scenario: match.peek().scenario };
});

/** The outline, unless it is still that of another scenario or game. */
export const shown = computed(() => {
  const { value } = outline.value;
  const { scenario, rules } = match.value;
  return value && (scenario ? value.scenario === scenario : value.rules === rules) ? value : undefined;
});

/** The value at a PATH: the user's, or else the scenario's. */
export function setting(path: string) {
  const step = (within: unknown, key: string): unknown =>
    Array.isArray(within) ? within[Number(key) - 1] : (within as Record<string, unknown> | undefined)?.[key];
  const found = match.value.sets[path] ?? path.split(".").reduce(step, shown.value?.settings);
  return typeof found === "string" ? found : (JSON.stringify(found) as string | undefined);
}
