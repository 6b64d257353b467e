// Keeps the work in IndexedDB, and in step with the page's other tabs.

import { computed, effect, signal } from "@preact/signals";
import { openDB, type IDBPDatabase } from "idb";
import * as v from "valibot";
import { changeQuietly, isChanging, work } from "../work/history.ts";
import { merge } from "../work/merge.ts";
import { newId, Work } from "../work/model.ts";

const NAME = "balazos";
const STORE = "work";

/** Each file and match is a record of its own, under its id, so that a change writes only that. */
const Index = v.object({
  revision: v.string(),
  files: v.array(v.string()),
  matches: v.array(v.string()),
  current: v.string(),
});

const NOTHING: Work = work.peek();

let database: Promise<IDBPDatabase> | undefined;
const connection = () =>
  (database ??= openDB(NAME, 1, {
    upgrade: (made) => void made.createObjectStore(STORE),
    terminated: () => (database = undefined),
  }));

/** What the store held when this tab last saw it. */
const stored = signal<{ work: Work; revision?: string }>({ work: NOTHING });
const failed = signal(false);

export const isUnkept = () => isChanging.value || stored.value.work !== work.value;

export const keeping = computed(() => {
  if (failed.value) return "failed";
  return isUnkept() ? "under-way" : "done";
});

/** Writes this tab's changes over whatever other tabs have stored since. It does all of that or none. */
async function exchange(ours: Work) {
  const transaction = (await connection()).transaction(STORE, "readwrite");
  const { store } = transaction;
  const record = (kind: string) => (id: string) => store.get(`${kind} ${id}`) as Promise<unknown>;
  async function act() {
    const index = v.parse(v.optional(Index), await store.get("index"));
    // An empty store has been cleared, which is not another tab's removing everything.
    const base = index ? stored.peek().work : NOTHING;
    let theirs = base;
    if (index && index.revision !== stored.peek().revision) {
      const files = await Promise.all(index.files.map(record("file")));
      const matches = await Promise.all(index.matches.map(record("match")));
      theirs = v.parse(Work, { files, matches, current: index.current });
    }
    if (ours === base) {
      const current = theirs.matches.some(({ id }) => id === ours.current) ? ours.current : theirs.current;
      return { work: theirs === base ? ours : { ...theirs, current }, revision: index?.revision, wrote: false };
    }

    const merged = merge(base, ours, theirs);
    const ids = (all: { id: string }[]) => all.map(({ id }) => id);
    const write = (kind: string, old: { id: string }[], now: { id: string }[]) => [
      ...now.filter((one) => !old.includes(one)).map((one) => store.put(one, `${kind} ${one.id}`)),
      ...ids(old).flatMap((id) => (ids(now).includes(id) ? [] : store.delete(`${kind} ${id}`))),
    ];
    const revision = newId();
    await Promise.all([
      ...write("file", theirs.files, merged.files),
      ...write("match", theirs.matches, merged.matches),
      store.put({ revision, files: ids(merged.files), matches: ids(merged.matches), current: merged.current }, "index"),
    ]);
    return { work: merged, revision, wrote: true };
  }
  const acted = act().catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [result] = await Promise.all([acted, transaction.done]);
  return result;
}

const otherTabs = new BroadcastChannel(NAME);
let last = Promise.resolve();
let next: Promise<void> | undefined;

async function syncNow() {
  const ours = work.peek();
  try {
    const { wrote, ...result } = await exchange(ours);
    if (result.work !== ours)
      await changeQuietly((now) => (now === ours ? result.work : merge(ours, now, result.work)));
    stored.value = result;
    failed.value = false;
    if (wrote) otherTabs.postMessage(null);
  } catch {
    failed.value = true;
  }
}

/** Ends once the work as it now stands is stored, or has failed to be. */
export function sync() {
  next ??= last = last.then(() => {
    next = undefined;
    return syncNow();
  });
  return next;
}

/** Brings back the work, and stores it from now on. */
export async function keep() {
  await sync();
  effect(() => void (work.value !== stored.peek().work && sync()));
  otherTabs.onmessage = () => void sync();
  // Some browsers pass no messages between pages that were opened from disk.
  addEventListener("focus", () => void sync());
}

/** A note of the page's own, beside the work. */
export const noted = async (key: string) => (await connection()).get(STORE, `note ${key}`) as Promise<unknown>;
export const note = async (key: string, value: string) => (await connection()).put(STORE, value, `note ${key}`);
