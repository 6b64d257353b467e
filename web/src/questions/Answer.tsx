// A question's progress, and then its answer.

import { download } from "../bytes.ts";
import type { Answer as Reply } from "../engine/protocol.ts";
import { language, say } from "../say.ts";
import { Printed, Problem, Remarks } from "../ui/controls.tsx";
import { plainly } from "../ui/Text.tsx";
import { typed } from "./CommandBox.tsx";
import type { Job } from "./job.ts";
import type { Question } from "./question.ts";
import { Report } from "./Report.tsx";

function timeLeft(seconds: number) {
  if (seconds < 90) return say("left-seconds", { seconds: Math.ceil(seconds / 5) * 5 });
  if (seconds < 5400) return say("left-minutes", { minutes: Math.round(seconds / 60) });
  return say("left-hours", { hours: Math.round(seconds / 3600) });
}

function Progress({ job }: { job: Job }) {
  const { fought = 0, expected = 0 } = job.standing.value ?? {};
  const seconds = job.secondsLeft;
  return (
    <div class="progress">
      <progress aria-label={say("progress")} max={Math.max(1, expected)} value={fought} />
      <span class="hint">
        {fought
          ? say("progress-battles", { fought, expected: Math.max(fought, expected) })
          : say("progress-setting-up")}{" "}
        {seconds && timeLeft(seconds)}
      </span>
      <button onClick={() => job.stop()}>{job.isStopping.value ? say("stop-now") : say("stop")}</button>
    </div>
  );
}

function Result({ question, job, answer }: { question: Question; job: Job; answer: Reply }) {
  const page = answer.files["report.html"];
  if (!page) {
    return (
      <>
        <Remarks {...answer} />
        <Printed text={answer.text} />
      </>
    );
  }
  const { Actions } = question.kind;
  return (
    <>
      <div class="row actions">
        {Actions && <Actions job={job} />}
        <button onClick={() => download(`${job.command.words[0]}-report.html`, page)}>{say("report-save")}</button>
      </div>
      <Report key={page} page={page} />
    </>
  );
}

/** Whether the answer still holds, if there is any doubt. */
function Standing({ job }: { job: Job }) {
  if (job.use !== undefined) return <p class="done">{job.use}</p>;
  if (!job.isCurrent) return <p class="warning">{say("answer-outdated", { about: job.about })}</p>;
  return job.language === language.value ? null : <p class="hint">{say("answer-other-language")}</p>;
}

export function Answer({ question, job }: { question: Question; job: Job }) {
  const end = job.end.value;
  const error = end?.error;
  // One who types a command can read its words in a mistake.
  const problem = () =>
    question.kind.Fields && error instanceof Error ? error.message : plainly(error, job.match.file);
  return (
    <section class="answer stack" aria-label={say("answer")} aria-busy={!end}>
      <Standing job={job} />
      {!end && <Progress job={job} />}
      {end && !end.answer && !error && <p class="warning">{say("answer-stopped")}</p>}
      {error !== undefined && <Problem text={problem()} />}
      {end?.answer && <Result question={question} job={job} answer={end.answer} />}
      <details class="command hint">
        <summary>{say("answer-command")}</summary>
        <code>balazos {typed(job.command.words)}</code>
      </details>
    </section>
  );
}
