// Opens the user's files, and copies of the built-in ones.

import { fromBase64 } from "../bytes.ts";
import { call } from "../engine/client.ts";
import { withSaved } from "../keeping/packing.ts";
import { withEdits } from "../match/editing.ts";
import { say } from "../say.ts";
import { tell, tellFailure } from "../telling.ts";
import { command, dataOf } from "./command.ts";
import { matchIn } from "./current.ts";
import { withFile } from "./files.ts";
import { change, changeQuietly } from "./history.ts";
import { freeMatchName, inGame, unreadMatch, withMatch } from "./matches.ts";
import { EXTENSIONS, freeName, GAME_TITLES, OWN, type Bytes, type Match, type Work } from "./model.ts";

/** The engine refuses a file long before this, and says why. */
const MOST_BYTES_READ = 9 << 20;

export const SAVED_EXTENSION = ".json";

/** The work with a new match in view, called as its text says. */
export async function withScenario(work: Work, parts: Pick<Match, "text"> & Partial<Match>) {
  const match = unreadMatch(work, parts);
  return withEdits(withMatch(work, match), [], { untouched: match.untouched });
}

/** Gives the match in view a name that no other has. */
export async function withFreeName(work: Work) {
  const { id, name, untouched } = matchIn(work);
  const free = freeMatchName({ ...work, matches: work.matches.filter((match) => match.id !== id) }, name);
  return free === name ? work : withEdits(work, [{ path: ["name"], value: free }], { untouched });
}

/** Gives the work with the file in it, and whether that has made a match. */
async function withOpened(work: Work, name: string, bytes: Bytes): Promise<[Work, isMatch: boolean]> {
  const { folder, rules } = matchIn(work);
  const files = { ...command(work, []).files, [name]: dataOf(bytes) };
  const found = await call("identify", { words: [name], files, rules });
  if (found.kind === "scenario") {
    const twin = work.matches.find((match) => match.folder === folder && match.text === found.text);
    const parts = { text: found.text, file: name, name };
    return [twin ? withMatch(work, { ...twin, untouched: false }) : await withScenario(work, parts), true];
  }
  const added = withFile(work, { name, bytes, ...found });
  if (found.rules === rules) return [added, false];
  tell(say("file-other-game", { name, game: GAME_TITLES[found.rules] }));
  return [inGame(added, found.rules, folder), false];
}

/** Each file is a step to undo. Gives whether the last that opened was a match or a saved work. */
export async function open(chosen: File[]) {
  let isMatch: boolean | undefined;
  const has = (file: File, extension: string) => file.name.toLowerCase().endsWith(extension);
  // A scenario may include the rosters that come with it.
  for (const file of chosen.toSorted((a, b) => +has(a, ".toml") - +has(b, ".toml"))) {
    await change(async (work) => {
      if (has(file, SAVED_EXTENSION)) {
        const joined = await withSaved(work, file.name, await file.text());
        isMatch = true;
        return joined;
      }
      if (!EXTENSIONS.some((extension) => has(file, extension))) {
        throw new Error(say("file-unknown-kind", { name: file.name }));
      }
      const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
      const [opened, madeMatch] = await withOpened(work, file.name.replace(/^-|[/\\]/g, "_"), bytes);
      isMatch = madeMatch;
      return opened;
    }).catch(tellFailure);
  }
  return isMatch;
}

/** Adds a copy of a built-in roster or campaign. */
export const openExample = (example: string) =>
  change(async (work) => {
    const { name, data } = await call("builtIn", { name: example });
    const [opened] = await withOpened(work, freeName(work.files, matchIn(work).folder, name), fromBase64(data));
    return opened;
  });

/** Turns to a copy of a built-in scenario, which is kept once it has been changed. */
export const openScenario = (text: string) =>
  changeQuietly(async (work) => withFreeName(await withScenario(work, { text, folder: OWN, untouched: true })));
