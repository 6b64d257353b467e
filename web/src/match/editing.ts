// What each picker does to the scenario's text. Each is a change of the work, to be given to `change`.

import { call } from "../engine/client.ts";
import { say } from "../say.ts";
import { attempt, tell } from "../telling.ts";
import { matchIn } from "../work/current.ts";
import { change, type Change } from "../work/history.ts";
import { withMatch } from "../work/matches.ts";
import type { Match, Work } from "../work/model.ts";
import { MISSIONS } from "./choices.ts";
import { SIDES, type Edit, type Entry, type Outline, type Path, type Side } from "./protocol.ts";
import { matchCommand } from "./reading.ts";
import { listAt, placesAt, textAt, valueAt } from "./written.ts";

/** Makes the change one step to undo, and tells the user if it fails. */
export const apply = (make: Change, field?: string) => attempt(change(make, field));

const writtenOf = (work: Work) => call("written", matchCommand(work));
const outlineOf = (work: Work) => call("outline", matchCommand(work)).catch(() => undefined);

export const amend =
  (changes: Partial<Match>): Change =>
  (work) =>
    withMatch(work, { ...matchIn(work), ...changes, untouched: false });

/** Every change of the text goes through here, so the match's name and game are always the text's. */
export async function withEdits(work: Work, edits: Edit[], changes: Partial<Match> = {}) {
  const match = { ...matchIn(work), untouched: false, ...changes };
  const { text, name, rules } = await call("edit", { ...matchCommand(withMatch(work, match)), edits });
  const unnamed = rules ? match.file.replace(/\.[^.]*$/, "") : match.name;
  return withMatch(work, { ...match, text, name: name?.slice(0, 200) ?? unnamed, rules: rules ?? match.rules });
}

export const set =
  (path: Path, value: unknown): Change =>
  (work) =>
    withEdits(work, [{ path, value }]);

export const setText =
  (text: string): Change =>
  (work) =>
    withEdits(work, [], { text });

/** The number of an entry's first figure, from 1. */
export const firstFigure = (entries: Entry[], index: number) =>
  entries.slice(0, index).reduce((figures, { count }) => figures + count, 1);

/** The side and entry of the figure to be assassinated. */
export function targetOf({ mission, sides }: Outline) {
  if (!mission?.target) return undefined;
  const { target } = mission;
  const side: Side = mission.side === 1 ? 1 : 0;
  const { figures } = sides[side];
  return { side, index: figures.findLastIndex((entry, at) => entry.count > 0 && firstFigure(figures, at) <= target) };
}

/** What `mission.target` calls an entry: its name, if it is the first to have that. */
export function targetWord(entries: Entry[], index: number) {
  const name = entries[index]?.name;
  const isFirst = name && !/^\d+$/.test(name) && entries.findIndex((entry) => entry.name === name) === index;
  return isFirst ? name : firstFigure(entries, index);
}

/**
 * Edits a side. A mission goes by the names and numbers of sides and figures, so it is kept on the same ones.
 * `moved` says where each entry goes, if it stays.
 */
function editSide(side: Side, edits: Edit[], moved = (index: number): number | undefined => index): Change {
  return async (work) => {
    const own = edits.map(({ path, value }) => ({ path: ["side", side, ...path], value }));
    const before = matchIn(work).text.includes("mission") ? await outlineOf(work) : undefined;
    if (!before) return withEdits(work, own);
    const byName = before.sides.some(({ name }) => name === textAt(before.written, "mission", "side"));
    const anchor = byName ? [{ path: ["mission", "side"], value: before.mission?.side }] : [];
    const edited = await withEdits(work, [...own, ...anchor]);
    const target = targetOf(before);
    if (target?.side !== side) return edited;

    const index = moved(target.index);
    const after = await outlineOf(edited);
    if (after && index !== undefined && targetOf(after)?.index === index) return edited;
    const untargeted = await withEdits(edited, [{ path: ["mission", "target"] }]);
    const entries = (await outlineOf(untargeted))?.sides[side].figures;
    if (index !== undefined && entries?.[index]?.count) {
      return withEdits(edited, [{ path: ["mission", "target"], value: targetWord(entries, index) }]);
    }
    if (index !== undefined && !entries) return edited;
    tell(say("mission-target-gone"), { canUndo: true });
    return untargeted;
  };
}

export const setOnSide = (side: Side, path: Path, value: unknown) => editSide(side, [{ path, value }]);

export const setOnEntry = (side: Side, index: number, path: Path, value: unknown) =>
  setOnSide(side, ["figures", index, ...path], value);

/** An entry that has places of its own keeps one for each figure, or deploys in its zone if it has too few. */
export function setCount(side: Side, index: number, count: number): Change {
  return async (work) => {
    const path = ["figures", index];
    const edits: Edit[] = [{ path: [...path, "count"], value: count }, { path: [...path, "points"] }];
    if (/\bat\s*=/.test(matchIn(work).text)) {
      const places = placesAt(await writtenOf(work), "side", side, ...path, "at");
      if (places.length > count) edits.push({ path: [...path, "at"], value: places.slice(0, count) });
      if (places.length > 0 && places.length < count) {
        edits.push({ path: [...path, "at"] });
        tell(say("entry-unplaced"), { canUndo: true });
      }
    }
    return editSide(side, edits)(work);
  };
}

/** Its places may have been all that gave its count. */
export const setUnplaced = (side: Side, index: number, count: number) =>
  editSide(side, [
    { path: ["figures", index, "at"] },
    { path: ["figures", index, "count"], value: count },
    { path: ["figures", index, "points"] },
  ]);

export function addEntry(side: Side, troop: string): Change {
  return async (work) => {
    const { length } = listAt(await writtenOf(work), "side", side, "figures");
    return setOnSide(side, ["figures", length], { troop, count: 1 })(work);
  };
}

/** The entry is read again first, since the screen may not yet show its last gear. */
export function addGear(side: Side, index: number, gear: string): Change {
  return async (work) => {
    const read = (await outlineOf(work))?.sides[side].figures[index]?.with;
    const carried = read ?? listAt(await writtenOf(work), "side", side, "figures", index, "with");
    return setOnEntry(side, index, ["with"], [...carried, gear])(work);
  };
}

export const removeEntry = (side: Side, gone: number) =>
  editSide(side, [{ path: ["figures", gone] }], (index) => (index === gone ? undefined : index - +(index > gone)));

/** Puts a force, as it would be typed, in place of the side's. `more` are other edits of the side. */
export const setForce = (side: Side, force: string, more: Edit[] = []) =>
  editSide(side, [{ path: ["force"], value: force }, { path: ["figures"] }, ...more], () => undefined);

export function setLeader(side: Side, leader: number): Change {
  return async (work) => {
    const entries = listAt(await writtenOf(work), "side", side, "figures");
    const edits = entries.map((_, index) => ({
      path: ["figures", index, "leader"],
      value: index === leader || undefined,
    }));
    return editSide(side, edits)(work);
  };
}

/** A side that loses the seat says so, and then keeps its leader and doctrine for when it has it again. */
export function setPlayer(side: Side, isPlayer: boolean): Change {
  return async (work) => {
    const other = ["side", 1 - side, "player"];
    const unseat = isPlayer && valueAt(await writtenOf(work), ...other) ? [{ path: other, value: false }] : [];
    return withEdits(work, [...unseat, { path: ["side", side, "player"], value: isPlayer }]);
  };
}

/** Gives every entry of a side one tactic, even where its troop has another. */
export function setTactic(side: Side, key: string, value: string, { inArena }: { inArena: boolean }): Change {
  return async (work) => {
    const entries = listAt(await writtenOf(work), "side", side, "figures");
    const path = (index: number) => ["side", side, "figures", index, ...(inArena ? [] : ["tactics"]), key];
    if (inArena)
      return withEdits(
        work,
        entries.map((_, index) => ({ path: path(index), value })),
      );
    const own = entries.flatMap((entry, index) => (valueAt(entry, "tactics", key) ? { path: path(index) } : []));
    const edited = await withEdits(work, [{ path: ["side", side, "tactics", key], value }, ...own]);
    const read = (await outlineOf(edited))?.sides[side].figures ?? [];
    const others = read.flatMap(({ tactics }, index) => (tactics[key] === value ? [] : { path: path(index), value }));
    return others.length ? withEdits(edited, others) : edited;
  };
}

/** Takes the written `keys` of a part out of the text. Gives those edits, and what they removed. */
function displace(written: unknown, part: string, keys: string[]) {
  const present = keys.filter((key) => valueAt(written, part, key) !== undefined);
  return {
    removals: present.map((key): Edit => ({ path: [part, key] })),
    values: Object.fromEntries(present.map((key) => [key, valueAt(written, part, key)])),
  };
}

const restore = (values: unknown, part: string, keys: string[]) =>
  keys.flatMap((key) => (valueAt(values, key) === undefined ? [] : { path: [part, key], value: valueAt(values, key) }));

/** The choice of terrain that is the scenario's drawn map. */
export const OWN_MAP = "map";
const GENERATED = ["terrain", "width", "depth"];

export function setTerrain(terrain: string): Change {
  return async (work) => {
    const { displaced } = matchIn(work);
    const [gone, back] = terrain === OWN_MAP ? [GENERATED, [OWN_MAP]] : [[OWN_MAP], GENERATED];
    const { removals, values } = displace(await writtenOf(work), "table", gone);
    const restored = removals.length ? restore(displaced.table, "table", back) : [];
    const chosen = terrain === OWN_MAP ? [] : [{ path: ["table", "terrain"], value: terrain }];
    const changes = removals.length ? { displaced: { ...displaced, table: values } } : {};
    return withEdits(work, [...removals, ...restored, ...chosen], changes);
  };
}

/** If a marker or a placed figure would fall off the table, they all move in proportion. */
export function setSize(key: "width" | "depth", inches: number): Change {
  return async (work) => {
    const before = await outlineOf(work);
    const axis = key === "width" ? 0 : 1;
    const entries = SIDES.flatMap((side) =>
      listAt(before?.written, "side", side, "figures").map((_, index) => ["side", side, "figures", index, "at"]),
    );
    const lists = [["mission", "at"], ...entries].map((path) => ({ path, places: placesAt(before?.written, ...path) }));
    const edits: Edit[] = [{ path: ["table", key], value: inches }];
    const old = before?.table[key];
    if (old && lists.some(({ places }) => places.some((place) => place[axis] >= inches))) {
      const scaled = (at: number) => Math.floor(((at + 0.5) * inches) / old);
      for (const { path, places } of lists.filter(({ places }) => places.length)) {
        edits.push({ path, value: places.map((place) => place.with(axis, scaled(place[axis]))) });
      }
      tell(say("table-places-moved"), { canUndo: true });
    }
    return withEdits(work, edits);
  };
}

/** Its side and turns go with any mission that takes them. The rest come back with the same mission for the same side. */
export function setMission(chosen: { kind?: string; side?: number }): Change {
  const SHARED = ["side", "turns"];
  const OWN = ["figures", "at", "target", "radius"];
  const takes = (kind: string, key: string) => MISSIONS[kind]?.includes(key) ?? false;
  const nameOf = (kind: string, side: number) => (takes(kind, "side") ? `${kind} ${side}` : kind);
  return async (work) => {
    const { displaced } = matchIn(work);
    const before = await outlineOf(work);
    const written = before?.written ?? (await writtenOf(work));
    const oldKind = before?.mission?.kind ?? textAt(written, "mission", "kind") ?? "annihilate";
    const oldSide =
      before?.mission?.side ??
      (Number(textAt(written, "mission", "side") ?? textAt(displaced, "mission", "side")) || 1);
    const { kind = oldKind, side = oldSide } = chosen;
    if (nameOf(kind, side) === nameOf(oldKind, oldSide)) return work;

    const shared = { ...(displaced.mission as object), ...displace(written, "mission", SHARED).values, side };
    const own = displace(written, "mission", OWN);
    const edits = [
      { path: ["mission", "kind"], value: kind },
      ...SHARED.map((key) => ({ path: ["mission", key], value: takes(kind, key) ? valueAt(shared, key) : undefined })),
      ...own.removals,
      ...restore(displaced[nameOf(kind, side)], "mission", OWN),
    ];
    return withEdits(work, edits, {
      displaced: { ...displaced, mission: shared, [nameOf(oldKind, oldSide)]: own.values },
    });
  };
}
