// Carries a match and its rosters in a link.

import { fromBase64, toBase64, unzip, zip } from "../bytes.ts";
import { matchCommand } from "../match/reading.ts";
import { forLink } from "../roster/index.ts";
import { say } from "../say.ts";
import { tell } from "../telling.ts";
import { filesIn, matchIn } from "../work/current.ts";
import { change } from "../work/history.ts";
import { withMatch } from "../work/matches.ts";
import { newId, OWN, same, type Work } from "../work/model.ts";
import { migrated, OLD_KEY } from "./migration.ts";
import { joined, pack, TooNew, unpack } from "./packing.ts";

export const MARK = "#match=";
const MOST_LINK_BYTES = 1 << 20;

const address = () => location.href.replace(/#.*/s, "");

/** It has only the files that the match uses, and of a workbook only what the editor shows. */
export async function linkTo(work: Work) {
  const used = filesIn(work).filter(({ name }) => name in matchCommand(work).files);
  const shown = await Promise.all(used.map(async (file) => (file.kind === "roster" ? forLink(file) : file)));
  const files = shown.map((file) => ({ ...file, original: undefined }));
  const match = { ...matchIn(work), displaced: {}, pinned: undefined };
  const json = pack({ files, matches: [match], current: match.id });
  if (new Blob([json]).size > MOST_LINK_BYTES) throw new Error(say("link-too-large"));
  const packed = toBase64(await zip(json));
  return address() + MARK + packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

const inFolder = (work: Work, folder: string): Work => ({
  ...work,
  files: work.files.map((file) => ({ ...file, folder })),
  matches: work.matches.map((match) => ({ ...match, folder })),
});

const contents = (work: Work, folder: string) =>
  filesIn(work, folder).map(({ name, bytes, rules }) => [name, bytes, rules]);

/** In a folder of its own, unless one already holds just what the link does. */
async function withShared(work: Work, json: unknown) {
  const folder = newId();
  const isOld = typeof json === "object" && json !== null && "match" in json;
  const shared = isOld ? await migrated(json, folder) : inFolder(unpack(json), folder);
  const { text, seed } = matchIn(shared);
  const twin = work.matches.find(
    (match) =>
      match.folder !== OWN &&
      same([match.text, match.seed, contents(work, match.folder)], [text, seed, contents(shared, folder)]),
  );
  return twin ? withMatch(work, twin) : joined(work, shared);
}

/** The first release kept the changes to a link's match for as long as its tab. */
function changesInThisTab(hash: string) {
  try {
    return sessionStorage.getItem(OLD_KEY + hash);
  } catch {
    return null;
  }
}

/** Opens a link to any copy of the page, as a new match. */
export async function follow(link: string) {
  const hash = link.slice(link.indexOf(MARK)).trim();
  await change(async (work) => {
    const packed = fromBase64(hash.slice(MARK.length).replaceAll("-", "+").replaceAll("_", "/"));
    const json = new TextDecoder().decode(await unzip(packed, MOST_LINK_BYTES));
    const opened = await withShared(work, JSON.parse(json));
    const changed = changesInThisTab(hash);
    return changed ? withShared(opened, JSON.parse(changed)) : opened;
  }).catch((error) => tell(error instanceof TooNew ? error.message : say("link-damaged"), { isTrouble: true }));
}

/** The link leaves the address once it is open, so that a reload shows the work as it then is. */
export async function followAddress() {
  if (!location.hash.startsWith(MARK)) return;
  await follow(location.hash);
  history.replaceState(null, "", address());
}

/** Moves the matches and files of the link in view among the user's own. */
export function adopt(work: Work) {
  const { folder } = matchIn(work);
  const part = (isInside: boolean): Work => ({
    ...work,
    files: work.files.filter((file) => (file.folder === folder) === isInside),
    matches: work.matches.filter((match) => (match.folder === folder) === isInside),
  });
  return joined(part(false), inFolder(part(true), OWN));
}
