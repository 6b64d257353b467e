// Looks into the scenario's own keys, which may hold anything.

import type { Path, Place } from "./protocol.ts";

export const valueAt = (within: unknown, ...path: Path) =>
  path.reduce<unknown>(
    (inner, step) => (inner && typeof inner === "object" ? Reflect.get(inner, step) : undefined),
    within,
  );

/** As a box shows it. */
export function textAt(within: unknown, ...path: Path) {
  const value = valueAt(within, ...path);
  return typeof value === "string" || typeof value === "number" ? `${value}` : undefined;
}

export function listAt(within: unknown, ...path: Path): unknown[] {
  const value = valueAt(within, ...path) ?? [];
  return Array.isArray(value) ? value : [value];
}

export const placesAt = (within: unknown, ...path: Path) =>
  listAt(within, ...path).filter(
    (place): place is Place => Array.isArray(place) && place.length === 2 && place.every(Number.isInteger),
  );

/** Whether an entry's troop and gear give its whole profile, so that a force could stand for it. */
export function isOnlyKit(written: unknown, side: number, index: number) {
  const ROLES = ["name", "count", "points", "at", "leader", "ally", "arrives", "tactics"];
  const keys = Object.keys(valueAt(written, "side", side, "figures", index) ?? {});
  return keys.includes("troop") && keys.every((key) => ["troop", "with", ...ROLES].includes(key));
}
