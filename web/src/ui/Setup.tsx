// The match: its game, scenario, forces, table and mission.

import { ARENA, GAME_TITLES, GAMES, MISSIONS, TERRAIN, type Rules } from "../choices.ts";
import { addBuiltIn, editing } from "../files.ts";
import { catalogue, outline, setting } from "../reading.ts";
import { changeMatch, files, match, matchOf, set } from "../work.ts";
import { Force } from "./Force.tsx";
import { attempt, NumberBox, Picker, Problem } from "./parts.tsx";

/** The props of a field that shows and sets a PATH. */
const at = (path: string) => ({ value: setting(path), onChange: (value: string) => set({ [path]: value }) });

function Scenario({ onEdit }: { onEdit: () => void }) {
  const { rules, scenario } = match.value;
  const own = files.value.filter((file) => file.contents.kind === "scenario" && file.rules === rules);
  const builtIn = catalogue.value.value?.scenarios ?? [];
  const title = (name: string) => name.replaceAll("-", " ").replace(/^./, (letter) => letter.toUpperCase());
  const choices = Object.fromEntries<string>([
    ...(scenario ? [] : [["", "Your own match"] as const]),
    ...own.map(({ name }) => [name, name] as const),
    ...builtIn.map(({ name }) => [name, title(name)] as const),
  ]);
  const hasFile = scenario !== null && scenario !== GAMES[rules].opening;
  const fresh = matchOf(rules, scenario ?? undefined);
  const edit = attempt(async () => {
    if (own.some(({ name }) => name === scenario)) editing.value = scenario ?? "";
    else await addBuiltIn(scenario ?? "");
    onEdit();
  });
  return (
    <section class="card" aria-label="Scenario">
      <div class="row">
        <Picker
          label="Game"
          value={rules}
          choices={GAME_TITLES}
          onChange={(to) => (match.value = matchOf(to as Rules))}
        />
        <Picker
          label="Scenario"
          value={scenario ?? ""}
          choices={choices}
          onChange={(to) => (match.value = matchOf(rules, to))}
        />
      </div>
      <p class="hint">{hasFile ? setting("description") : "Change anything below, and the odds follow."}</p>
      <div class="row">
        {hasFile && (
          <button class="link" onClick={edit}>
            Edit its file
          </button>
        )}
        {JSON.stringify(match.value) !== JSON.stringify(fresh) && (
          <button class="link" onClick={() => (match.value = fresh)}>
            Start again
          </button>
        )}
      </div>
    </section>
  );
}

function Mission() {
  const kind = setting("mission.kind") ?? "annihilate";
  const sides = { 1: "Side 1", 2: "Side 2" };
  return (
    <div class="row">
      <Picker
        label="Mission"
        value={kind}
        choices={MISSIONS}
        onChange={(to) => set({ "mission.kind": to }, "mission.")}
      />
      {kind !== "annihilate" && kind !== "hold" && <Picker label="For" choices={sides} {...at("mission.side")} />}
      {kind !== "annihilate" && <NumberBox label="Turns" {...at("mission.turns")} />}
    </div>
  );
}

function Table() {
  const seed = <NumberBox label="Dice seed" value={match.value.seed} onChange={(seed) => changeMatch({ seed })} />;
  const isDrawn = setting("table.map") !== undefined && !match.value.sets["table.terrain"];
  return (
    <section class="card" aria-label="Table and mission">
      {match.value.rules === ARENA ? (
        <div class="row">
          <NumberBox label="Radius" {...at("table.radius")} />
          {seed}
        </div>
      ) : (
        <>
          <div class="row">
            <Picker
              label="Terrain"
              choices={TERRAIN}
              {...at("table.terrain")}
              {...(isDrawn && { value: "Its own map" })}
            />
            {!isDrawn && <NumberBox label="Width ″" {...at("table.width")} />}
            {!isDrawn && <NumberBox label="Depth ″" {...at("table.depth")} />}
            {seed}
          </div>
          <Mission />
        </>
      )}
    </section>
  );
}

export function Setup({ onEdit }: { onEdit: () => void }) {
  return (
    <div class="setup">
      <Scenario onEdit={onEdit} />
      <Problem text={outline.value.error} />
      <Force side={0} />
      <Force side={1} />
      <Table />
    </div>
  );
}
