// The work, and the only ways to change it: each can be undone.

import { batch, computed, signal } from "@preact/signals";
import { merge } from "./merge.ts";
import { same, type Work } from "./model.ts";

const MOST_STEPS = 500;
const MILLISECONDS_OF_ONE_TYPING = 2000;

interface Step {
  before: Work;
  after: Work;
}

const present = signal<Work>({ files: [], matches: [], current: "" });
const done = signal<Step[]>([]);
const undone = signal<Step[]>([]);
const taken = signal(0);
const waiting = signal(0);
let queue: Promise<unknown> = Promise.resolve();
let isMakingStep = false;
let typing: { field: string; until: number } | undefined;

export const work = computed(() => present.value);
export const canUndo = computed(() => done.value.length > 0);
export const canRedo = computed(() => undone.value.length > 0);
/** How many steps have been taken, back or forth. */
export const steps = computed(() => taken.value);
/** The number of the step that is being made, or else of the last. */
export const stepAtHand = () => taken.peek() + Number(isMakingStep);
/** Whether a change is still with the engine. */
export const isChanging = computed(() => waiting.value > 0);

/** Changes wait for the engine, so each starts only when the last has ended. */
function inTurn(act: () => void | Promise<void>) {
  waiting.value++;
  const acted = queue.then(act).finally(() => waiting.value--);
  queue = acted.catch(() => {});
  return acted;
}

/** Gives the work with some change. If it throws, nothing changes. */
export type Change = (work: Work) => Work | Promise<Work>;

/** Changes to the same `field` in quick succession are one step, as the letters of a word are. */
export function change(make: Change, field?: string) {
  return inTurn(async () => {
    const before = present.peek();
    isMakingStep = true;
    const after = await (async () => make(before))().finally(() => (isMakingStep = false));
    if (same(before, after)) return;
    const last = done.peek().at(-1);
    const goesOn = last?.after === before && typing?.field === field && performance.now() < (typing?.until ?? 0);
    typing = field === undefined ? undefined : { field, until: performance.now() + MILLISECONDS_OF_ONE_TYPING };
    batch(() => {
      done.value = goesOn
        ? done.peek().with(-1, { before: last.before, after })
        : [...done.peek().slice(-MOST_STEPS), { before, after }];
      undone.value = [];
      taken.value++;
      present.value = after;
    });
  });
}

/** For what is no step of the user's: turning to another match, or taking in what was stored. */
export function changeQuietly(make: Change) {
  return inTurn(async () => {
    present.value = await make(present.peek());
  });
}

/** Takes back the last step of `from` and nothing else, so that what another tab has done since stays. */
function reverse(from: typeof done, to: typeof done) {
  return inTurn(() => {
    const step = from.peek().at(-1);
    if (!step) return;
    typing = undefined;
    batch(() => {
      taken.value++;
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), { before: step.after, after: step.before }];
      present.value = merge(step.after, step.before, present.peek());
    });
  });
}

export const undo = () => reverse(done, undone);
export const redo = () => reverse(undone, done);
