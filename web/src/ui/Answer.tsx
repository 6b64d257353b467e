// A question's progress, and then its answer.

import { download } from "../bytes.ts";
import type { Answer as Reply } from "../engine/protocol.ts";
import { add, replace } from "../files.ts";
import type { Job } from "../job.ts";
import { typed } from "../words.ts";
import { files } from "../work.ts";
import { attempt, Printed, Problem, Remarks, whole } from "./parts.tsx";
import { Report } from "./Report.tsx";

function timeLeft(seconds: number) {
  if (seconds < 90) return `${Math.ceil(seconds / 5) * 5} seconds`;
  return seconds < 5400 ? `${whole(seconds / 60)} minutes` : `${whole(seconds / 3600)} hours`;
}

function Progress({ job }: { job: Job }) {
  const { fought = 0, expected = 0 } = job.standing.value ?? {};
  const seconds = job.secondsLeft;
  const left = seconds ? `, about ${timeLeft(seconds)} left` : "";
  const news = fought ? `${whole(fought)} of ${whole(Math.max(fought, expected))} battles${left}` : "Setting up…";
  return (
    <div class="progress">
      <progress aria-label="Progress" max={Math.max(1, expected)} value={fought} />
      <span class="hint">{news}</span>
      <button onClick={() => job.stop()}>Stop</button>
    </div>
  );
}

/** Puts the copy of a roster that `price` made in its place, and sets the roster aside. */
function UseCosts({ job, answer }: { job: Job; answer: Reply }) {
  const roster = files.value.find((file) => file.name === job.words[1] && file.rules && job.files.includes(file));
  const priced = Object.entries(answer.files).find(([name]) => name.startsWith("priced."));
  if (!roster || !priced) return null;
  const use = attempt(async () => {
    replace(roster, { ...roster, rules: null });
    await add(roster.name.replace(/(-priced)?\.[^.]*$/, `-${priced[0]}`), priced[1]);
  });
  return (
    <>
      <button onClick={use}>Use these costs</button>
      <button onClick={() => download(priced[0], priced[1])}>Save the priced roster</button>
    </>
  );
}

function Result({ job, answer }: { job: Job; answer: Reply }) {
  const page = answer.files["report.html"];
  if (!page) {
    return (
      <>
        <Remarks {...answer} />
        <Printed text={answer.text} />
      </>
    );
  }
  return (
    <>
      <div class="row">
        <button onClick={() => download(`${job.words[0]}-report.html`, page)}>Save this report</button>
        <UseCosts job={job} answer={answer} />
      </div>
      <Remarks notes={answer.notes} />
      <Report key={page} page={page} />
    </>
  );
}

export function Answer({ job, wordsNow }: { job: Job; wordsNow: string[] }) {
  const end = job.end.value;
  const line = `balazos ${typed(job.words)}`;
  const isOld = typed(job.words) !== typed(wordsNow) || job.files !== files.value;
  return (
    <section class="answer" aria-label="Answer" aria-busy={!end}>
      <p class="command">
        <code>{line}</code>
        <span role="status">{end?.answer && `answered in ${end.seconds.toFixed(1)} s`}</span>
      </p>
      {end && !end.answer && !end.error && <p class="warning">Stopped. Ask again to have its report.</p>}
      {isOld && end?.answer && (
        <p class="warning">Something has changed since this answer. Ask again to bring it up to date.</p>
      )}
      {!end && <Progress job={job} />}
      <Problem text={end?.error} />
      {end?.answer && <Result job={job} answer={end.answer} />}
    </section>
  );
}
