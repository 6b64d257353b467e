// The match in view, as the engine reads it.

import { computed } from "@preact/signals";
import { call, Refused } from "../engine/client.ts";
import { lagging } from "../ui/controls.tsx";
import { includeWords, needed } from "../work/command.ts";
import { files, game, match, matchIn, rostersIn } from "../work/current.ts";
import { work } from "../work/history.ts";
import { same, type Work } from "../work/model.ts";
import { reading } from "../work/reading.ts";
import type { Entry, Outline, Side, Written } from "./protocol.ts";
import { listAt, placesAt, textAt, valueAt } from "./written.ts";

/** The match in view as a MATCH, with the rosters in use. */
export const matchWords = (work: Work) => [matchIn(work).file, ...includeWords(rostersIn(work))];

export const matchCommand = (work: Work) => needed(work, matchWords(work));

/** A match with a mistake has no outline, and one that is not TOML has no keys either. */
interface Read {
  id: string;
  outline?: Outline;
  written?: Written;
  refusal?: Refused;
}

const input = computed(() => ({ id: match.value.id, asked: matchCommand(work.value) }));

const latest = reading(
  () => input.value,
  async ({ id, asked }, stop): Promise<Read> => {
    try {
      const outline = await call("outline", asked, { stop });
      return { id, outline, written: outline.written };
    } catch (refusal) {
      if (!(refusal instanceof Refused)) throw refusal;
      return { id, refusal, written: await call("written", asked, { stop }).catch(() => undefined) };
    }
  },
);

const read = computed(() => {
  const { value, error } = latest.value;
  return value?.id === match.value.id && !error ? value : undefined;
});

export const isBehind = computed(() => !same(latest.value.input, input.value));
lagging.value = [...lagging.peek(), isBehind];

export const outline = computed(() => read.value?.outline);
export const written = computed(() => read.value?.written);
export const refusal = computed(() => (latest.value.error ? new Error(latest.value.error) : read.value?.refusal));

/** The user's file that has the first mistake, if that is not in the match itself. */
export const fileAtFault = computed(() => {
  const place = read.value?.refusal?.mistakes[0]?.place;
  return place && place.kind !== "typed" ? files.value.find(({ name }) => name === place.file) : undefined;
});

/** What a picker shows: what will be fought, or while there is a mistake, what is written. */
export const setting = (part: "table" | "mission", key: string) => textAt(outline.value ?? written.value, part, key);

/** An entry of a match that has a mistake. */
const asWritten = (keys: unknown): Entry => ({
  troop: textAt(keys, "troop") ?? null,
  name: textAt(keys, "name") ?? null,
  count: Number(textAt(keys, "count") ?? Math.max(1, placesAt(keys, "at").length)),
  with: listAt(keys, "with").map(String),
  title: textAt(keys, "name") ?? textAt(keys, "troop") ?? "",
  gear_titles: listAt(keys, "with").map(String),
  leader: valueAt(keys, "leader") === true,
  ally: valueAt(keys, "ally") === true,
  arrives: valueAt(keys, "arrives")
    ? { turn: Number(textAt(keys, "arrives", "turn") ?? 1), on: Number(textAt(keys, "arrives", "on") ?? 1) }
    : null,
  tactics: {},
  stats: [],
});

export const entriesOf = (side: Side) =>
  outline.value?.sides[side].figures ?? listAt(written.value, "side", side, "figures").map(asWritten);

export const sideName = (side: Side) => outline.value?.sides[side].name ?? textAt(written.value, "side", side, "name");

const catalogue = reading(
  () => {
    const rules = ["--rules", game.value];
    const sources = [matchWords(work.value), [...rules, ...includeWords(rostersIn(work.value))], rules];
    return sources.map((words) => needed(work.value, words));
  },
  // A mistake in the match or in a roster hides only its own troops.
  async (sources, stop) => {
    for (const asked of sources) {
      const found = await call("offered", asked, { stop }).catch(() => undefined);
      if (found) return found;
    }
    return undefined;
  },
);

/** The troops and gear that can be picked. */
export const offered = computed(() =>
  catalogue.value.value?.rules === game.value ? catalogue.value.value : undefined,
);

export const scenarios = reading(
  () => null,
  (nothing, stop) => call("scenarios", nothing, { stop }),
);
