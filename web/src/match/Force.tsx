// One side: its name, its troops, and how it is played.

import { list, named, say } from "../say.ts";
import { Chooser, Picker, TextBox, Tick } from "../ui/controls.tsx";
import { game } from "../work/current.ts";
import { ARENA } from "../work/model.ts";
import { DOCTRINES, LEVELS } from "./choices.ts";
import { addEntry, apply, setForce, setOnSide, setPlayer, setTactic } from "./editing.ts";
import { EntryRow, points, statLine, TacticsPickers } from "./Entry.tsx";
import type { Side } from "./protocol.ts";
import { entriesOf, offered, outline, written } from "./reading.ts";
import { textAt, valueAt } from "./written.ts";

function Play({ side }: { side: Side }) {
  const force = outline.value?.sides[side];
  const own = (key: string) => textAt(written.value, "side", side, key);
  const isPlayer = force?.player ?? valueAt(written.value, "side", side, "player") === true;
  const level = force?.play ?? own("play") ?? "procedure";
  const doctrines = DOCTRINES.filter((doctrine) => doctrine !== "assault" || game.value === "60000-balazos");
  return (
    <>
      <Tick label={say("side-player")} value={isPlayer} onChange={(isPlayer) => apply(setPlayer(side, isPlayer))} />
      <div class="row">
        <Picker
          label={say("side-level")}
          value={level}
          choices={named("level", LEVELS)}
          onChange={(level) => apply(setOnSide(side, ["play"], level))}
        />
        {isPlayer && level === "procedure" && (
          <Picker
            label={say("side-doctrine")}
            value={force?.doctrine ?? own("doctrine")}
            choices={named("doctrine", doctrines)}
            onChange={(doctrine) => apply(setOnSide(side, ["doctrine"], doctrine))}
          />
        )}
      </div>
    </>
  );
}

function Tactics({ side }: { side: Side }) {
  const inArena = game.value === ARENA;
  const force = outline.value?.sides[side];
  if (!force || (!inArena && force.play !== "procedure")) return null;
  // Allies follow no doctrine, so with one the pickers speak for the player characters.
  const hasDoctrine = force.player && force.doctrine !== "advance";
  const entries = force.figures.filter(({ ally }) => !(ally && hasDoctrine));
  return (
    <details>
      <summary>{say("side-tactics")}</summary>
      <TacticsPickers
        side={side}
        entries={entries}
        onChange={(key, value) => apply(setTactic(side, key, value, { inArena }))}
      />
    </details>
  );
}

function Totals({ side }: { side: Side }) {
  const force = outline.value?.sides[side];
  if (!force) return null;
  const figures = force.figures.reduce((sum, { count }) => sum + count, 0);
  return (
    <small>
      {say("side-figures", { figures })}
      {force.points !== null && ` · ${say("side-points", { points: force.points })}`}
    </small>
  );
}

export function Force({ side }: { side: Side }) {
  const force = outline.value?.sides[side];
  const entries = entriesOf(side);
  const typed = textAt(written.value, "side", side, "force");
  const troops = (offered.value?.troops ?? []).toSorted((a, b) => +a.printed - +b.printed);
  const items = troops.map((troop) => ({
    value: troop.name,
    name: troop.title,
    group: troop.printed ? say("troops-built-in") : say("troops-own"),
    aside: points(troop.cost),
    meaning: statLine(troop.stats),
  }));
  const label = say("side", { number: side + 1 });
  return (
    <section class={`card force side${side}`} aria-label={label}>
      <div class="title">
        <TextBox
          bare
          whenDone
          label={say("side-name")}
          placeholder={label}
          value={textAt(written.value, "side", side, "name")}
          onChange={(name) => apply(setOnSide(side, ["name"], name.trim() || undefined))}
        />
        <Totals side={side} />
      </div>
      {typed !== undefined && entries.length === 0 ? (
        <TextBox whenDone label={say("side-force")} value={typed} onChange={(force) => apply(setForce(side, force))} />
      ) : (
        <>
          <ul>
            {entries.map((entry, index) => (
              <EntryRow side={side} index={index} entry={entry} />
            ))}
          </ul>
          <Chooser
            label={say("side-add")}
            text={`+ ${say("side-add")}`}
            items={items}
            onChoose={(troop) => apply(addEntry(side, troop))}
          />
        </>
      )}
      {force && force.unpriced.length > 0 && game.value !== ARENA && (
        <p class="hint">{say("side-unpriced", { names: list(force.unpriced) })}</p>
      )}
      {force && force.faults.length > 0 && (
        <details class="hint">
          <summary>{say("side-illegal")}</summary>
          {force.faults.join("; ")}.
        </details>
      )}
      {game.value !== ARENA && <Play side={side} />}
      <Tactics side={side} />
    </section>
  );
}
