// The odds of the match, beside any that the user has pinned.

import { amend, apply } from "../match/editing.ts";
import { SIDES } from "../match/protocol.ts";
import { fileAtFault, outline, refusal, sideName } from "../match/reading.ts";
import { percent, say } from "../say.ts";
import { plainly } from "../ui/Text.tsx";
import { show, showFile } from "../ui/view.ts";
import { match } from "../work/current.ts";
import { odds } from "./following.ts";
import { WHO_WINS } from "./of-match.ts";

function Battles() {
  const end = WHO_WINS.job.value?.end.value;
  if (refusal.value) {
    const [mistake = ""] = plainly(refusal.value, match.value.file).split("\n");
    return (
      <button class="link" onClick={() => (fileAtFault.value ? showFile(fileAtFault.value) : show("match"))}>
        {say("odds-mistake", { mistake })}
      </button>
    );
  }
  if (!odds.value)
    return <span>{end && WHO_WINS.job.value?.isCurrent ? say("odds-none") : say("progress-setting-up")}</span>;
  const { battles, draws } = odds.value;
  const state = !end ? "running" : end.answer?.partial === false ? "done" : "stopped";
  return (
    <span>
      {say("odds-battles", { battles, state })}
      {draws > 0 && `; ${say("odds-draws", { draws: percent(draws) })}`}
    </span>
  );
}

function Pin() {
  const { rates, interval } = odds.value ?? {};
  const sides = outline.value?.sides;
  const pin = () =>
    rates &&
    interval &&
    sides &&
    apply(amend({ pinned: { rates, interval, forces: [sides[0].title, sides[1].title] } }));
  return (
    <button class="link" disabled={!interval} title={say("pin-about")} onClick={pin}>
      {match.value.pinned ? say("pin-again") : say("pin")}
    </button>
  );
}

/** A change is claimed only where the two intervals do not meet. */
function Pinned() {
  const { pinned } = match.value;
  if (!pinned) return null;
  const { rates, interval } = odds.value ?? {};
  const [first, second] = pinned.forces;
  let words = say("pinned-waiting", { was: percent(pinned.rates[0]), first, second });
  if (rates && interval && rates[0] !== pinned.rates[0]) {
    const isClear = interval[0] > pinned.interval[1] || interval[1] < pinned.interval[0];
    const call = isClear ? (rates[0] > pinned.rates[0] ? "up" : "down") : "unclear";
    words = say("pinned-change", { call, was: percent(pinned.rates[0]), now: percent(rates[0]), first, second });
  }
  return (
    <div class="pinned">
      <span title={words}>{words}</span>
      <button class="link" onClick={() => apply(amend({ pinned: undefined }))}>
        {say("pin-remove")}
      </button>
    </div>
  );
}

export function Odds() {
  const { rates, draws = 1 } = odds.value ?? {};
  const { pinned } = match.value;
  const job = WHO_WINS.job.value;
  return (
    <section class="odds" aria-label={say("odds")} aria-busy={!job?.isCurrent || !job.end.value}>
      {SIDES.map((side) => (
        <p class={`side${side}`}>
          <strong>{rates ? percent(rates[side]) : "–"}</strong>
          <span>{sideName(side)}</span>
        </p>
      ))}
      <div class="bar" aria-hidden="true">
        <i class="side0" style={{ flexGrow: rates?.[0] ?? 0 }} />
        <i style={{ flexGrow: draws }} />
        <i class="side1" style={{ flexGrow: rates?.[1] ?? 0 }} />
        {pinned && <b style={{ left: `${100 * pinned.rates[0]}%` }} />}
      </div>
      <div class="under">
        <Battles />
        {!refusal.value && <Pin />}
      </div>
      <Pinned />
    </section>
  );
}
