// Keeps the work over a reload, and carries a match in a link.

import { batch, effect } from "@preact/signals";
import * as v from "valibot";
import { fromBase64, toBase64, unzip, zip } from "./bytes.ts";
import { rewritten } from "./files.ts";
import { files, match, rostersOf, trouble, Work } from "./work.ts";

const KEY = "balazos";
const MARK = "#match=";
const MOST_LINK_BYTES = 1 << 20;

export const isFromLink = location.hash.startsWith(MARK);

const address = () => location.href.replace(/#.*/s, "");

export async function link() {
  const scenario = files.value.filter((file) => file.name === match.value.scenario);
  const shared = [...rostersOf(match.value.rules), ...scenario].map(rewritten);
  const json = JSON.stringify({ match: match.value, files: shared } satisfies Work);
  if (new Blob([json]).size > MOST_LINK_BYTES)
    throw new Error("your files are too large for a link: send them instead");
  const packed = toBase64(await zip(json));
  return address() + MARK + packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Opens the match of a link to any copy of the page, or with no link, the user's own work. */
export function follow(link = "") {
  location.hash = link.includes(MARK) ? link.slice(link.indexOf(MARK)).trim() : "";
}

function take(json: string, { fromLink }: { fromLink: boolean }) {
  const work = v.parse(Work, JSON.parse(json));
  batch(() => {
    match.value = work.match;
    // A link's files are only what the editor shows of them.
    files.value = fromLink ? work.files.map(rewritten) : work.files;
  });
}

async function takeLink() {
  try {
    const packed = fromBase64(location.hash.slice(MARK.length).replaceAll("-", "+").replaceAll("_", "/"));
    take(new TextDecoder().decode(await unzip(packed, MOST_LINK_BYTES)), { fromLink: true });
  } catch {
    trouble.value = "This link is damaged or cut short. Ask for it again, and copy the whole of it.";
  }
}

/** Brings back the work, and saves it from now on. That of a link is kept apart, for as long as its tab. */
export async function restore() {
  const storage = () => (isFromLink ? sessionStorage : localStorage);
  const key = isFromLink ? KEY + location.hash : KEY;
  let saved: string | null = null;
  try {
    saved = storage().getItem(key);
    if (saved) take(saved, { fromLink: false });
  } catch {
    if (saved) trouble.value = "The work that this browser had kept could not be read.";
  }
  if (isFromLink && !saved) await takeLink();

  const current = () => JSON.stringify({ match: match.value, files: files.value } satisfies Work);
  saved = current();
  effect(() => {
    const json = current();
    try {
      if (json !== saved) storage().setItem(key, (saved = json));
    } catch {
      trouble.value = "This browser cannot keep your work, so download your files before you close the page.";
    }
  });
  // Otherwise an older tab would save its work over a newer one's.
  addEventListener("storage", (event) => {
    if (event.key === key && event.newValue) take((saved = event.newValue), { fromLink: false });
  });
  addEventListener("hashchange", () => location.reload());
}
