// The table and the mission, with a picture of them.

import { named, say } from "../say.ts";
import { NumberBox, Picker } from "../ui/controls.tsx";
import { game, match } from "../work/current.ts";
import { ARENA } from "../work/model.ts";
import { MISSIONS, TERRAINS } from "./choices.ts";
import { apply, OWN_MAP, set, setMission, setSize, setTerrain, targetOf, targetWord } from "./editing.ts";
import { Picture } from "./Picture.tsx";
import { SIDES } from "./protocol.ts";
import { outline, setting, sideName, written } from "./reading.ts";
import { valueAt } from "./written.ts";

/** The props of a box for a number of the table or the mission. */
const numberAt = (part: "table" | "mission", key: string) => ({
  value: setting(part, key),
  onChange: (text: string) => apply(set([part, key], +text), `${part} ${key}`),
});

function Ground() {
  const isDrawn = valueAt(outline.value ?? written.value, "table", "map") !== undefined;
  const hasMap = isDrawn || valueAt(match.value.displaced, "table", "map") !== undefined;
  const size = (key: "width" | "depth") => (
    <NumberBox
      whenDone
      min={1}
      label={say(`table-${key}`)}
      value={setting("table", key)}
      onChange={(text) => apply(setSize(key, +text))}
    />
  );
  return (
    <div class="row">
      <Picker
        label={say("table-terrain")}
        value={isDrawn ? OWN_MAP : (setting("table", "terrain") ?? "medium")}
        choices={named("terrain", hasMap ? [OWN_MAP, ...TERRAINS] : TERRAINS)}
        onChange={(terrain) => apply(setTerrain(terrain))}
      />
      {!isDrawn && size("width")}
      {!isDrawn && size("depth")}
    </div>
  );
}

function Target() {
  const target = outline.value && targetOf(outline.value);
  if (!target || !outline.value) return null;
  const { figures } = outline.value.sides[target.side];
  const choices = figures.flatMap(({ title, count }, index) =>
    count > 0 ? [[index, count > 1 ? say("mission-first-of", { name: title }) : title] as const] : [],
  );
  return (
    <Picker
      label={say("mission-target")}
      value={`${target.index}`}
      choices={Object.fromEntries(choices)}
      onChange={(index) => apply(set(["mission", "target"], targetWord(figures, +index)))}
    />
  );
}

function Mission() {
  const kind = setting("mission", "kind") ?? "annihilate";
  const takes = (key: string) => MISSIONS[kind]?.includes(key) || valueAt(written.value, "mission", key) !== undefined;
  const sides = Object.fromEntries(
    SIDES.map((side) => [side + 1, sideName(side) ?? say("side", { number: side + 1 })]),
  );
  return (
    <>
      <div class="row">
        <Picker
          label={say("mission")}
          value={kind}
          choices={named("mission-kind", Object.keys(MISSIONS))}
          onChange={(kind) => apply(setMission({ kind }))}
        />
        {takes("turns") && <NumberBox label={say("mission-turns")} min={1} {...numberAt("mission", "turns")} />}
        {takes("radius") && <NumberBox label={say("mission-radius")} {...numberAt("mission", "radius")} />}
      </div>
      {takes("side") && (
        <div class="row">
          <Picker
            label={say("mission-for")}
            value={setting("mission", "side")}
            choices={sides}
            onChange={(side) => apply(setMission({ side: +side }))}
          />
          {takes("figures") && <NumberBox label={say("mission-figures")} min={1} {...numberAt("mission", "figures")} />}
          <Target />
        </div>
      )}
      {kind !== "annihilate" && kind in MISSIONS && <p class="hint">{say(`mission-about-${kind}`)}</p>}
    </>
  );
}

export function Table() {
  return (
    <section class="card" aria-label={say("table")}>
      {game.value === ARENA ? (
        <NumberBox whenDone min={1} label={say("table-radius")} {...numberAt("table", "radius")} />
      ) : (
        <>
          <Ground />
          <Mission />
        </>
      )}
      {outline.value && <Picture picture={outline.value.picture} />}
    </section>
  );
}
