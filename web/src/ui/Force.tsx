// One side's troops, gear and tactics.

import { batch } from "@preact/signals";
import { ARENA, ARENA_TACTICS, GAMES, SKIRMISH_TACTICS } from "../choices.ts";
import { catalogue, outline, setting, shown, type Item } from "../reading.ts";
import { changeMatch, match, set, type Unit } from "../work.ts";
import { Menu, NumberBox, options, Picker } from "./parts.tsx";

type Side = 0 | 1;

const GEAR = { weapons: "Weapons", armour: "Armour", traits: "Traits" } as const;

/** The user's, or else the scenario's if pickers can show all there is to them. */
function unitsOf(side: Side): Unit[] | undefined {
  const entries = shown.value?.entries[side];
  const plain = entries?.every((entry) => entry.plain) ? entries : undefined;
  return match.value.forces[side] ?? plain?.map(({ count, troop, gear }) => ({ count: `${count}`, troop, gear }));
}

function setUnits(side: Side, units: Unit[]) {
  const { rules, scenario, forces } = match.value;
  // An opening scenario is only its two forces, so once they change, its names would mislead.
  const leaves = scenario === GAMES[rules].opening;
  const other = (leaves ? unitsOf(side ? 0 : 1) : forces[1 - side]) ?? null;
  batch(() => {
    // Settings that go by an entry's number would land on another.
    if (units.length !== unitsOf(side)?.length) set({}, `side.${side + 1}.figures.`);
    changeMatch({ scenario: leaves ? null : scenario, forces: side ? [other, units] : [units, other] });
  });
}

function priced(items: Pick<Item, "name" | "cost">[]) {
  return Object.fromEntries(items.map(({ name, cost }) => [name, cost === null ? name : `${name} · ${cost}`]));
}

function group(label: string, items: Pick<Item, "name" | "cost">[] = []) {
  return items.length ? <optgroup label={label}>{options(priced(items))}</optgroup> : null;
}

/** The troop's own options at its own costs, and then all other gear. */
function gearGroups(troop: Item | undefined) {
  const known = catalogue.value.value;
  const named = (offers: Item["options"] = []) => offers.map(({ option, cost }) => ({ name: option, cost }));
  const sections = Object.entries(GEAR).map(
    ([key, label]) => [label, known?.[key as keyof typeof GEAR] ?? []] as const,
  );
  const offered = new Set<string>();
  return [["Its options", named(troop?.options)] as const, ...sections, ["Other", named(known?.options)] as const].map(
    ([label, items]) =>
      group(
        label,
        items.filter(({ name }) => !offered.has(name) && offered.add(name)),
      ),
  );
}

function UnitRow({ unit, onChange, onRemove }: { unit: Unit; onChange: (unit: Unit) => void; onRemove?: () => void }) {
  const known = catalogue.value.value;
  const troops = known?.troops ?? [];
  const troop = troops.find(({ name }) => name === unit.troop);

  return (
    <li>
      <NumberBox
        bare
        label={`How many ${unit.troop}`}
        value={unit.count}
        onChange={(count) => onChange({ ...unit, count })}
      />
      <select
        aria-label="Troop"
        value={unit.troop}
        onChange={(event) => onChange({ ...unit, troop: event.currentTarget.value })}
      >
        {!troop && <option>{unit.troop}</option>}
        {group(
          "Yours",
          troops.filter(({ printed }) => !printed),
        )}
        {group(
          "Built in",
          troops.filter(({ printed }) => printed),
        )}
      </select>
      <Menu label={`Add gear to ${unit.troop}`} onChoose={(gear) => onChange({ ...unit, gear: [...unit.gear, gear] })}>
        <option value="">+ gear</option>
        {gearGroups(troop)}
      </Menu>
      {onRemove && (
        <button class="icon" aria-label={`Remove ${unit.troop}`} onClick={onRemove}>
          ×
        </button>
      )}
      {unit.gear.length > 0 && (
        <div class="gear">
          {unit.gear.map((name, index) => (
            <button
              aria-label={`Remove ${name}`}
              onClick={() => onChange({ ...unit, gear: unit.gear.toSpliced(index, 1) })}
            >
              {name} ×
            </button>
          ))}
        </div>
      )}
    </li>
  );
}

function Tactics({ side }: { side: Side }) {
  const own = `side.${side + 1}`;
  const inArena = match.value.rules === ARENA;
  // In the arena they belong to each fighter, not to the side.
  const units = unitsOf(side);
  const entries = units ?? shown.value?.entries[side] ?? [];
  const paths = (key: string) =>
    inArena ? entries.map((_, index) => `${own}.figures.${index + 1}.${key}`) : [`${own}.tactics.${key}`];
  const usual = (key: string) => (inArena ? setting(`troops.${entries[0]?.troop}.${key}`) : undefined);
  const choose = (key: string, value: string) => {
    // The scenario's entries will no longer be plain, so the pickers need their own.
    if (inArena && units) setUnits(side, units);
    set(Object.fromEntries(paths(key).map((path) => [path, value])));
  };
  const seat = (isPlayer: boolean) => {
    const other = `side.${2 - side}.player`;
    set({ ...(setting(other) === "true" && { [other]: "false" }), [`${own}.player`]: `${isPlayer}` });
  };
  return (
    <details>
      <summary>Tactics</summary>
      <div class="row">
        {Object.entries(inArena ? ARENA_TACTICS : SKIRMISH_TACTICS).map(([key, field]) => (
          <Picker
            {...field}
            value={setting(paths(key)[0] ?? "") ?? usual(key)}
            onChange={(value) => choose(key, value)}
          />
        ))}
      </div>
      {!inArena && (
        <label class="tick">
          <input
            type="checkbox"
            checked={setting(`${own}.player`) === "true"}
            onChange={(event) => seat(event.currentTarget.checked)}
          />
          Use the rules for player characters
        </label>
      )}
    </details>
  );
}

export function Force({ side }: { side: Side }) {
  const units = unitsOf(side);
  const summary = shown.value?.sides[side];
  const totals = summary && !outline.value.error ? summary : undefined;
  const troops = catalogue.value.value?.troops ?? [];
  const fresh = { count: "1", troop: (troops.find(({ printed }) => !printed) ?? troops[0])?.name ?? "", gear: [] };
  return (
    <section class={`card force side${side}`} aria-label={`Side ${side + 1}`}>
      <h2>
        {(match.value.scenario && summary?.name) ?? `Side ${side + 1}`}
        {totals && (
          <small>
            {totals.figures} {totals.figures === 1 ? "figure" : "figures"}
            {typeof totals.points === "number" && ` · ${totals.points} points`}
          </small>
        )}
      </h2>
      {units ? (
        <ul>
          {units.map((unit, index) => (
            <UnitRow
              unit={unit}
              onChange={(changed) => setUnits(side, units.with(index, changed))}
              onRemove={units.length > 1 ? () => setUnits(side, units.toSpliced(index, 1)) : undefined}
            />
          ))}
        </ul>
      ) : (
        <p>{summary?.force}</p>
      )}
      {totals && totals.unpriced.length > 0 && match.value.rules !== ARENA && (
        <p class="hint">No cost yet for {totals.unpriced.join(", ")}.</p>
      )}
      {totals?.faults.map((fault) => (
        <p class="hint">Not a legal list: {fault}</p>
      ))}
      <button class="link" disabled={!fresh.troop} onClick={() => setUnits(side, [...(units ?? []), fresh])}>
        {units ? "+ Add a troop" : "Pick another force"}
      </button>
      <Tactics side={side} />
    </section>
  );
}
