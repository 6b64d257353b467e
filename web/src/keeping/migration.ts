// The first release's work, as it kept it in localStorage and put it in links: one match, as a scenario
// with changes over it, and files as their cells or text. `tests/format-0/` has some that it wrote.

import * as v from "valibot";
import { fromBase64, textOf } from "../bytes.ts";
import { call } from "../engine/client.ts";
import { set, setMission, setTerrain, withEdits } from "../match/editing.ts";
import type { Edit } from "../match/protocol.ts";
import { Cells } from "../roster/cells.ts";
import { fromCells } from "../roster/index.ts";
import { say } from "../say.ts";
import { tell } from "../telling.ts";
import { freshMatch, matchIn } from "../work/current.ts";
import { changeQuietly, type Change } from "../work/history.ts";
import { withMatch } from "../work/matches.ts";
import { FileName, MATCH_FILE, newId, OWN, RULES, type OwnFile, type Work } from "../work/model.ts";
import { withFreeName, withScenario } from "../work/opening.ts";
import { joined } from "./packing.ts";
import { keeping, note, noted, sync } from "./store.ts";

export const OLD_KEY = "balazos";

const Line = v.pipe(v.string(), v.maxLength(4000));
const Digits = v.pipe(Line, v.digits());

const Unit = v.object({ count: Digits, troop: Line, gear: v.pipe(v.array(Line), v.maxLength(64)) });
const Force = v.nullable(v.pipe(v.array(Unit), v.maxLength(200)));

const OldWork = v.object({
  match: v.object({
    rules: v.picklist(RULES),
    scenario: v.nullable(Line),
    forces: v.tuple([Force, Force]),
    sets: v.record(Line, Line),
    seed: Digits,
  }),
  files: v.array(
    v.object({
      name: FileName,
      contents: v.variant("kind", [
        v.object({ kind: v.literal("roster"), ...Cells.entries }),
        v.object({ kind: v.picklist(["scenario", "campaign", "troops"]), text: v.string() }),
      ]),
      original: v.optional(v.string()),
      rules: v.nullable(v.picklist(RULES)),
    }),
  ),
});
type OldMatch = v.InferOutput<typeof OldWork>["match"];

/** One of its `--set`s, as the picker that made it would make it. */
function setting(path: string, text: string): Change {
  if (path === "table.terrain") return setTerrain(text);
  if (path === "mission.kind") return setMission({ kind: text });
  if (path === "mission.side") return setMission({ side: Number(text) });
  const steps = path.split(".").map((step) => (/^\d+$/.test(step) ? Number(step) - 1 : step));
  return set(steps, /^(\d+|true|false)$/.test(text) ? JSON.parse(text) : text);
}

const forceText = (units: OldMatch["forces"][0]) =>
  (units ?? []).map(({ count, troop }) => `${count} ${troop}`).join(" + ");

/** Writes the old changes into the match in view. */
async function withChanges(work: Work, { forces, sets }: OldMatch) {
  const changes: [words: string, Change][] = [];
  forces.forEach((units, side) => {
    if (!units) return;
    const figures = units.map(({ troop, count, gear }) => ({
      troop,
      count: +count,
      with: gear.length ? gear : undefined,
    }));
    const edits: Edit[] = [{ path: ["side", side, "figures"], value: figures }, { path: ["side", side, "force"] }];
    changes.push([`side.${side + 1}.figures=${JSON.stringify(figures)}`, (work) => withEdits(work, edits)]);
  });
  for (const [path, text] of Object.entries(sets)) changes.push([`${path}=${text}`, setting(path, text)]);

  for (const [words, make] of changes) {
    try {
      work = await make(work);
    } catch {
      // The text has a mistake, so the change waits in it as a comment.
      const match = matchIn(work);
      work = withMatch(work, { ...match, text: `${match.text}\n# ${words.replace(/\p{Cc}/gu, " ")}\n` });
    }
  }
  return work;
}

/** It throws if the JSON is not that release's. */
export async function migrated(json: unknown, folder: string) {
  const old = v.parse(OldWork, json);
  const { rules, scenario, forces, sets, seed } = old.match;
  let work: Work = { files: [], matches: [], current: "" };
  for (const { name, contents, original, rules } of old.files) {
    if (contents.kind === "scenario") continue;
    const written = () => (contents.kind === "roster" ? fromCells(contents) : new TextEncoder().encode(contents.text));
    const bytes = original === undefined ? await written() : fromBase64(original);
    const file: OwnFile = { id: newId(), folder, name, kind: contents.kind, bytes, rules };
    work = { ...work, files: [...work.files, file] };
  }
  for (const { name, contents, rules: game } of old.files) {
    if (contents.kind !== "scenario") continue;
    work = await withScenario(work, { text: contents.text, file: name, name, folder, rules: game ?? rules });
  }

  const own = work.matches.find(({ file }) => file === scenario);
  const isChanged = forces.some(Boolean) || Object.keys(sets).length > 0;
  if (own && !isChanged) return withMatch(work, { ...own, seed });
  let text = own?.text;
  if (scenario === null) {
    const name = say("match-versus", { first: forceText(forces[0]), second: forceText(forces[1]) });
    text = freshMatch(rules, folder, name.slice(0, 200)).text;
  }
  text ??= textOf((await call("builtIn", { name: scenario ?? "" })).data);
  const changed = await withChanges(
    await withScenario(work, { text, file: MATCH_FILE, folder, rules, seed }),
    old.match,
  );
  return withFreeName(changed).catch(() => changed);
}

function keptBefore() {
  try {
    return localStorage.getItem(OLD_KEY);
  } catch {
    return null;
  }
}

/** Takes in what that release kept, unless it has been taken in already. It is left where it is. */
export async function takeOldWork() {
  const json = keptBefore();
  if (!json || json === (await noted(OLD_KEY).catch(() => undefined))) return;
  try {
    await changeQuietly(async (work) => joined(work, await migrated(JSON.parse(json), OWN)));
  } catch {
    return tell(say("work-old-unreadable"), { isTrouble: true });
  }
  await sync();
  if (keeping.peek() === "done") await note(OLD_KEY, json).catch(() => {});
}
