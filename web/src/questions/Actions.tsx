// The buttons that put an answer to use. Each is one step to undo.

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { call } from "../engine/client.ts";
import { setCount, setForce } from "../match/editing.ts";
import { SIDES, type Side } from "../match/protocol.ts";
import { entriesOf, matchCommand } from "../match/reading.ts";
import { withCosts } from "../roster/index.ts";
import { language, list, say } from "../say.ts";
import { attempt, tell } from "../telling.ts";
import { Picker } from "../ui/controls.tsx";
import { show } from "../ui/view.ts";
import { filesIn, game, match } from "../work/current.ts";
import { change, work } from "../work/history.ts";
import { same } from "../work/model.ts";
import type { Job } from "./job.ts";
import { printReport } from "./Report.tsx";

interface Props {
  job: Job;
}

function announce(job: Job, words: string) {
  job.wasUsed(words);
  tell(words, { canUndo: true });
}

/** The row is known by its number, so only the match that was asked about can take it. */
export function TakeCount({ job }: Props) {
  const { side, entry, count } = job.json<{ side: number; entry: number; count: number | null }>() ?? {};
  if (!side || !entry || !count || !job.isCurrent) return null;
  const row = entriesOf((side - 1) as Side)[entry - 1];
  if (!row || row.count === count) return null;
  const values = { count, name: row.title, old: row.count };
  const take = async () => {
    await change(setCount((side - 1) as Side, entry - 1, count));
    announce(job, say("count-taken", values));
  };
  return (
    <button class="primary" onClick={() => attempt(take())}>
      {say("count-take", values)}
    </button>
  );
}

/** Costs go by name, so they still serve after other changes to the rosters. */
export function UseCosts({ job }: Props) {
  const json = job.end.value?.answer?.json;
  if (!json || !job.json<{ troops: unknown }>()?.troops || job.use !== undefined) return null;
  if (job.match.folder !== match.value.folder) return null;
  const use = async () => {
    let names: string[] = [];
    await change(async (work) => {
      const before = filesIn(work, job.match.folder);
      const after = await withCosts(before, job.match.rules, json);
      names = after.filter((file) => !before.some((old) => same(old, file))).map(({ name }) => name);
      return { ...work, files: [...work.files.filter((file) => !before.includes(file)), ...after] };
    });
    if (names.length) announce(job, say("costs-used", { files: list(names) }));
    else job.wasUsed(say("costs-unchanged"));
  };
  return (
    <button class="primary" onClick={() => attempt(use())}>
      {say("costs-use")}
    </button>
  );
}

interface Listed {
  force?: string;
  name?: string;
  faction?: string | null;
}

/** The forces in the page's language, once the engine has read them. */
function useTitles(forces: string[]) {
  const key = JSON.stringify([language.value, forces]);
  const read = useSignal<Record<string, string[]>>({});
  useEffect(() => {
    call("titles", { ...matchCommand(work.peek()), forces }).then(
      (titles) => (read.value = { [key]: titles }),
      // While the match has a mistake, they are shown as they are written.
      () => {},
    );
  }, [key]);
  return read.value[key] ?? forces;
}

export function FieldList({ job }: Props) {
  const { lists, factions } = job.json<Record<"lists" | "factions", Listed[]>>() ?? {};
  const found = (lists ?? factions ?? []).filter(({ force }) => force);
  const titles = useTitles(found.map(({ force = "" }) => force));
  const chosen = useSignal("0");
  const { force, name, faction } = found[+chosen.value] ?? {};
  if (!force || job.match.rules !== game.value || job.match.folder !== match.value.folder) return null;
  const field = async (side: Side) => {
    // The side's old name would belie its new force.
    await change(setForce(side, force, [{ path: ["name"], value: faction || name || undefined }]));
    tell(say("list-fielded", { number: side + 1, name: match.peek().name }), { canUndo: true });
    show("match");
  };
  return (
    <>
      <Picker
        label={say("list")}
        value={chosen.value}
        choices={Object.fromEntries(titles.entries())}
        onChange={(index) => (chosen.value = index)}
      />
      {SIDES.map((side) => (
        <button class="primary" onClick={() => attempt(field(side))}>
          {say("list-field", { number: side + 1 })}
        </button>
      ))}
    </>
  );
}

/** While it is in view, the keys that print also print the pages alone. */
export function PrintButton() {
  const button = useRef<HTMLButtonElement>(null);
  const print = () => printReport(button.current?.closest(".answer"));
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (!(event.ctrlKey || event.metaKey) || event.key !== "p" || !button.current?.offsetWidth) return;
      event.preventDefault();
      print();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <button ref={button} class="primary" onClick={print}>
      {say("print")}
    </button>
  );
}
