// Some questions, and the options and answer of the one in view.

import { useSignal } from "@preact/signals";
import { say } from "../say.ts";
import { NumberBox, Picker } from "../ui/controls.tsx";
import { Answer } from "./Answer.tsx";
import type { Option, Question, QuestionSet } from "./question.ts";

function Form({ question }: { question: Question }) {
  const { id, Fields, verb = "ask" } = question.kind;
  const obstacle = question.kind.obstacle?.();
  const field = (option: Option) => {
    const props = {
      label: say(`option-${option.id}`, option.values),
      value: question.valueOf(option),
      onChange: (value: string) => (question.chosen.value = { ...question.chosen.value, [option.id]: value }),
    };
    if (option.choices) return <Picker {...props} choices={option.choices} />;
    return <NumberBox {...props} min={1} max={option.max} placeholder={option.usual} />;
  };
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        question.ask();
      }}
    >
      <p class="hint">{say(`about-${id}`)}</p>
      {Fields && <Fields question={question} />}
      {obstacle ? (
        <p class="warning">{obstacle}</p>
      ) : (
        <div class="row">
          {question.options.map(field)}
          <button class="primary">{say(verb)}</button>
        </div>
      )}
    </form>
  );
}

export function Questions({ label, set: { main, more, current } }: { label: string; set: QuestionSet }) {
  const showsMore = useSignal(false);
  const offered = [...main, ...(showsMore.value ? more : [])].filter(({ kind }) => kind.isOffered?.() ?? true);
  const question = current.value;
  const job = question.job.value;
  return (
    <section class="card questions" aria-label={label}>
      <div class="chips">
        {offered.map((each) => (
          <button
            aria-pressed={each === question}
            class={each.job.value && !each.job.value.end.value ? "working" : undefined}
            onClick={() => (current.value = each)}
          >
            {each.label}
          </button>
        ))}
        {more.length > 0 && !showsMore.value && (
          <button class="more-questions" onClick={() => (showsMore.value = true)}>
            {say("questions-more")}
          </button>
        )}
      </div>
      <Form key={question.kind.id} question={question} />
      {job && <Answer question={question} job={job} />}
    </section>
  );
}
