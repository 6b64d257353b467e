// Other rosters in use that have troops, weapons or rules of the same names, as a second copy of one has.

import { call } from "../engine/client.ts";
import { list, say } from "../say.ts";
import { attempt } from "../telling.ts";
import { changeFile } from "../work/files.ts";
import { work } from "../work/history.ts";
import type { OwnFile } from "../work/model.ts";
import { reading } from "../work/reading.ts";
import type { View } from "./protocol.ts";
import { inEditor, itemsOf, playedWith, request } from "./showing.ts";

const MOST_NAMED = 3;

const others = reading(
  () => {
    const file = work.value.files.find(({ id }) => id === inEditor.value);
    const rosters = file ? playedWith(work.value, file).filter(({ kind }) => kind === "roster") : [];
    return rosters.filter((other) => other !== file).map((other) => request(work.value, other, null));
  },
  async (requests, stop) => {
    const views = new Map<string, View>();
    for (const asked of requests) views.set(asked.name, await call("showRoster", asked, { stop }));
    return views;
  },
);

const keyOf = ({ section, name }: { section: string; name: string }) => `${section} ${name.toLowerCase()}`;

export function Overlaps({ file, view }: { file: OwnFile; view: View }) {
  const shelf = playedWith(work.value, file);
  const views = others.value.value;
  const warning = (other: OwnFile) => {
    const theirs = other.id !== file.id && views?.get(other.name);
    const keys = new Set(theirs ? itemsOf(theirs).map(keyOf) : []);
    const shared = itemsOf(view).filter((item) => keys.has(keyOf(item)));
    if (shared.length === 0) return null;
    const names = shared.slice(0, MOST_NAMED).map(({ name }) => name);
    if (shared.length > MOST_NAMED) names.push(say("roster-more-cells", { count: shared.length - MOST_NAMED }));
    const later = shelf.findLast(({ id }) => id === file.id || id === other.id) ?? file;
    const setAside = () => attempt(changeFile(other.id, (other) => ({ ...other, rules: null })));
    return (
      <p class="warning">
        {say("roster-overlap", { other: other.name, names: list(names), later: later.name })}{" "}
        <button class="link" onClick={setAside}>
          {say("roster-set-aside", { name: other.name })}
        </button>
      </p>
    );
  };
  return <>{shelf.map(warning)}</>;
}
