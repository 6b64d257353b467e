// Some figures of a side that are all alike: how many, of which troop, with what, and in which role.

import { useSignal } from "@preact/signals";
import { amount, named, say } from "../say.ts";
import { Chooser, NumberBox, Picker, Tag, TextBox, Tick, type Offered } from "../ui/controls.tsx";
import { game } from "../work/current.ts";
import { ARENA } from "../work/model.ts";
import { ARENA_TACTICS, SKIRMISH_TACTICS } from "./choices.ts";
import { addGear, apply, removeEntry, setCount, setLeader, setOnEntry, setUnplaced, targetOf } from "./editing.ts";
import type { Entry, Path, Side, Stat, Thing } from "./protocol.ts";
import { entriesOf, offered, outline, written } from "./reading.ts";
import { listAt, placesAt, textAt, valueAt } from "./written.ts";

interface Props {
  side: Side;
  index: number;
  entry: Entry;
}

const GEAR_GROUPS = ["weapons", "armour", "other", "traits"];
const ATTRIBUTES = ["movement", "shooting", "save"];

/** What a stat line leaves to other controls, or to the roster. */
const UNSHOWN = ["name", "cost", "number", "also_called", "faction", "min", "max", "limit"];

/** A number needs its heading, and words speak for themselves. */
export const statLine = (stats: Stat[]) =>
  stats
    .filter(({ key }) => !UNSHOWN.includes(key))
    .map(({ key, heading, value }) =>
      key === "special" || /^\P{N}{4}/u.test(`${value}`) ? value : `${heading}\u00a0${value}`,
    )
    .join(" · ");

export const points = (cost: number | null) => (cost === null ? undefined : say("side-points", { points: cost }));

const priced = ({ title, cost }: Thing) => (cost === null ? title : `${title} · ${amount(cost)}`);

/** The troop's own options at its own costs, and then all other gear. */
function gearFor(troop: string | null): Offered[] {
  const { troops = [], gear = [] } = offered.value ?? {};
  const own = new Map(troops.find(({ name }) => name === troop)?.options);
  const groupOf = (key: string) => (GEAR_GROUPS.includes(key) ? key : "other");
  const rank = ({ name, key }: (typeof gear)[0]) => (own.has(name) ? -1 : GEAR_GROUPS.indexOf(groupOf(key)));
  return gear
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ name, title, key, cost, meaning }) => ({
      value: name,
      name: title,
      group: own.has(name) ? say("gear-options") : say(`gear-${groupOf(key)}`),
      aside: points(own.get(name) ?? cost),
      meaning,
    }));
}

/** The keys of the tactics that a side's doctrine decides for its player characters. */
function decidedByDoctrine(side: Side, entries: Entry[]) {
  const { player, doctrine } = outline.value?.sides[side] ?? {};
  if (!player || doctrine === "advance" || entries.some(({ ally }) => ally)) return [];
  return doctrine === "assault" ? ["charge"] : ["charge", "move"];
}

/** They show what these entries follow, wherever that is written. */
export function TacticsPickers(props: {
  side: Side;
  entries: Entry[];
  onChange: (key: string, value: string) => void;
}) {
  const decided = decidedByDoctrine(props.side, props.entries);
  const isIdle = (key: string, isUsual: boolean) =>
    isUsual &&
    ((key === "charge" && game.value === "6-balazos") ||
      (key === "objective" && outline.value?.mission?.kind === "annihilate"));
  const picker = ([key, choices]: [string, string[]]) => {
    const [value, ...others] = new Set(props.entries.map(({ tactics }) => tactics[key]));
    if (isIdle(key, value === choices[0] && others.length === 0)) return null;
    return (
      <Picker
        label={say(`tactic-${key}`)}
        value={others.length ? say("tactics-differ") : value}
        choices={named(`tactic-${key}`, choices)}
        disabled={decided.includes(key)}
        onChange={(value) => props.onChange(key, value)}
      />
    );
  };
  return (
    <>
      <div class="pairs">{Object.entries(game.value === ARENA ? ARENA_TACTICS : SKIRMISH_TACTICS).map(picker)}</div>
      {decided.length > 0 && <p class="hint">{say("tactics-by-doctrine")}</p>}
    </>
  );
}

function Reinforcement({ side, index, entry: { arrives } }: Props) {
  const set = (path: Path, value: unknown) =>
    apply(setOnEntry(side, index, path, value), `${side} ${index} ${path.join()}`);
  const rolls = Object.fromEntries([1, 2, 3, 4, 5, 6].map((roll) => [roll, say("entry-roll", { roll })]));
  return (
    <>
      <Tick
        label={say("entry-reinforcement")}
        value={arrives !== null}
        onChange={(is) => apply(setOnEntry(side, index, ["arrives"], is ? { turn: 4, on: 4 } : undefined))}
      />
      {arrives && (
        <div class="row">
          <NumberBox
            label={say("entry-from-turn")}
            min={1}
            value={`${arrives.turn}`}
            onChange={(turn) => set(["arrives", "turn"], +turn)}
          />
          <Picker
            label={say("entry-arrives")}
            choices={rolls}
            value={`${arrives.on}`}
            onChange={(on) => set(["arrives", "on"], +on)}
          />
        </div>
      )}
    </>
  );
}

function Details({ side, index, entry }: Props) {
  const keys = valueAt(written.value, "side", side, "figures", index);
  const force = outline.value?.sides[side];
  const isPlayer = force?.player ?? valueAt(written.value, "side", side, "player") === true;
  const inArena = game.value === ARENA;
  const set = (path: Path, value: unknown, field?: string) => apply(setOnEntry(side, index, path, value), field);
  const attribute = (key: string) => {
    const stat = entry.stats.find((stat) => stat.key === key);
    return (
      <NumberBox
        label={stat?.heading ?? say(`entry-${key}`)}
        min={-20}
        max={20}
        value={textAt(keys, key)}
        placeholder={entry.troop === null ? undefined : `${stat?.value ?? ""}`}
        onChange={(text) => set([key], text ? +text : undefined, `${side} ${index} ${key}`)}
      />
    );
  };
  return (
    <div class="stack more">
      <TextBox
        whenDone
        label={say("entry-name")}
        value={entry.name ?? ""}
        onChange={(name) => set(["name"], name.trim() || undefined)}
      />
      {!inArena && <div class="row attributes">{ATTRIBUTES.map(attribute)}</div>}
      {isPlayer && (
        <>
          <Tick
            label={say("entry-leader")}
            value={entry.leader}
            disabled={entry.leader || entry.ally}
            onChange={() => apply(setLeader(side, index))}
          />
          <Tick
            label={say("entry-ally")}
            value={entry.ally}
            disabled={entry.leader}
            onChange={(is) => set(["ally"], is || undefined)}
          />
        </>
      )}
      {!inArena && <Reinforcement side={side} index={index} entry={entry} />}
      {placesAt(keys, "at").length > 0 && (
        <p class="hint">
          {say("entry-placed")}{" "}
          <button class="link" onClick={() => apply(setUnplaced(side, index, entry.count))}>
            {say("entry-unplace")}
          </button>
        </p>
      )}
      {force && (inArena || force.play === "procedure" || entry.ally) && (
        <TacticsPickers
          side={side}
          entries={[entry]}
          onChange={(key, value) => set(inArena ? [key] : ["tactics", key], value)}
        />
      )}
    </div>
  );
}

/** What sets the entry apart in the match, in a few words each. */
function roles({ side, index, entry }: Props) {
  const target = outline.value && targetOf(outline.value);
  return [
    entry.leader && say("role-leader"),
    entry.ally && say("role-ally"),
    target?.side === side && target.index === index && say("role-target"),
    entry.arrives && say("role-arrives", entry.arrives),
  ].filter((role) => typeof role === "string");
}

function Gear({ side, index, entry }: Props) {
  const keys = valueAt(written.value, "side", side, "figures", index);
  const set = (key: string, value: unknown) => apply(setOnEntry(side, index, [key], value));
  const without = (key: string, all: unknown[], at: number) =>
    set(key, all.length > 1 ? all.toSpliced(at, 1) : undefined);
  const title = (name: string) => offered.value?.gear.find((gear) => gear.name === name)?.title ?? name;
  const traits = listAt(keys, "traits");
  const mount = textAt(keys, "mount");
  return (
    <>
      {entry.gear_titles.map((name, at) => (
        <Tag name={name} onRemove={() => without("with", entry.with, at)} />
      ))}
      {traits.map((trait, at) => (
        <Tag name={String(trait).replace(/^[^(]+/, title)} onRemove={() => without("traits", traits, at)} />
      ))}
      {["hero", "psyker"].map(
        (flag) => valueAt(keys, flag) === true && <Tag name={title(flag)} onRemove={() => set(flag, undefined)} />,
      )}
      {mount && mount !== "none" && <Tag name={title(mount)} onRemove={() => set("mount", undefined)} />}
      <Chooser
        label={say("entry-add-gear", { name: entry.title })}
        text={say("entry-gear")}
        items={gearFor(entry.troop)}
        onChoose={(gear) => apply(addGear(side, index, gear))}
      />
    </>
  );
}

export function EntryRow(props: Props) {
  const { side, index, entry } = props;
  const isOpen = useSignal(false);
  const troops = offered.value?.troops ?? [];
  const choices = (printed: boolean) =>
    Object.fromEntries(troops.filter((troop) => troop.printed === printed).map((troop) => [troop.name, priced(troop)]));
  const places = placesAt(written.value, "side", side, "figures", index, "at").length;
  const name = entry.title;
  const marks = roles(props);
  return (
    <li aria-label={name}>
      {(entry.name !== null || marks.length > 0) && (
        <p class="called">
          <b>{entry.name}</b> <span>{marks.join(" · ")}</span>
        </p>
      )}
      <div class="line">
        <NumberBox
          bare
          label={say("entry-count", { name })}
          value={`${entry.count}`}
          whenDone={places > 0}
          onChange={(count) => apply(setCount(side, index, +count), `${side} ${index} count`)}
        />
        <Picker
          bare
          label={say("entry-troop")}
          value={entry.troop ?? say("entry-own-profile")}
          groups={[
            [say("troops-own"), choices(false)],
            [say("troops-built-in"), choices(true)],
          ]}
          onChange={(troop) => apply(setOnEntry(side, index, ["troop"], troop))}
        />
        {entriesOf(side).length > 1 && (
          <button class="icon" aria-label={say("remove", { name })} onClick={() => apply(removeEntry(side, index))}>
            ×
          </button>
        )}
      </div>
      <p class="hint stats">{statLine(entry.stats)}</p>
      <div class="gear">
        <Gear {...props} />
        <button class="link last" aria-expanded={isOpen.value} onClick={() => (isOpen.value = !isOpen.value)}>
          {game.value === ARENA ? say("entry-more-arena") : say("entry-more")}
        </button>
      </div>
      {isOpen.value && <Details {...props} />}
    </li>
  );
}
