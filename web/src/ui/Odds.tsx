// The odds of the match, which settle as its battles come in.

import type { Job } from "../job.ts";
import { WHO_WINS } from "../questions.ts";
import { shown } from "../reading.ts";
import { whole } from "./parts.tsx";

interface Run {
  draws: number;

  sides: { wins: number }[];
}

function scoreOf(job: Job | undefined) {
  const json = job?.end.value?.answer?.json;
  if (json) {
    const { sides, draws } = JSON.parse(json) as Run;
    return { wins: sides.map(({ wins }) => wins), draws, tail: "" };
  }

  return { wins: [0, 0], draws: 0, ...job?.standing.value, tail: job?.end.value ? ", stopped early" : " so far" };
}

export function Odds() {
  const job = WHO_WINS.job.value;
  const { wins, draws, tail } = scoreOf(job);
  const [first = 0, second = 0] = wins;
  const battles = first + second + draws;
  const percent = (count: number) => (battles ? `${((100 * count) / battles).toFixed(1)}%` : "–");
  const side = (index: 0 | 1, count: number) => (
    <p class={`side${index}`}>
      <strong>{percent(count)}</strong>
      <span>{shown.value?.sides[index].name}</span>
    </p>
  );
  const waiting = job?.end.value
    ? job.end.value.error
      ? "No odds until the mistake is mended"
      : "Stopped"
    : "Setting up the table…";
  return (
    <section class="odds" aria-label="Odds" aria-busy={!job?.end.value}>
      {side(0, first)}
      {side(1, second)}
      <div class="bar" aria-hidden="true">
        <i class="side0" style={{ flexGrow: battles && first / battles }} />
        <i style={{ flexGrow: battles ? draws / battles : 1 }} />
        <i class="side1" style={{ flexGrow: battles && second / battles }} />
      </div>
      <small>{battles ? `${whole(battles)} battles${tail}${draws ? `; ${percent(draws)} drawn` : ""}` : waiting}</small>
    </section>
  );
}
