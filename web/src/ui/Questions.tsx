// The questions, and the options and answer of the one in view.

import { useSignal } from "@preact/signals";
import { ANY, commandLine, QUESTIONS, starters, typedWords, WHO_WINS, type Question } from "../questions.ts";
import { ask, reading } from "../reading.ts";
import { typed } from "../words.ts";
import { Answer } from "./Answer.tsx";
import { NumberBox, Picker, Printed, Problem } from "./parts.tsx";

const help = reading(() => [...(typedWords() ?? []).slice(0, 1), "--help"], ask);

function Help() {
  const { value, error } = help.value;
  return <Printed text={error ?? value?.text ?? ""} />;
}

function AnyCommand() {
  const commands = Object.entries(starters()).map(([label, words]) => [typed(words), label] as const);
  const choices = { "": "Choose a question…", ...Object.fromEntries(commands) };
  const line = commandLine.value;
  const helping = useSignal(false);
  return (
    <div class="any">
      <Picker
        label="Start from"
        choices={choices}
        value={line in choices ? line : ""}
        onChange={(to) => (commandLine.value = to)}
      />
      <label class="field">
        <span>Command</span>
        <textarea
          required
          rows={2}
          spellcheck={false}
          autocapitalize="off"
          value={line}
          onInput={(event) => (commandLine.value = event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            event.currentTarget.form?.requestSubmit();
          }}
        />
      </label>
      {!typedWords() && <Problem text="A quotation mark is not closed." />}
      <details onToggle={(event) => (helping.value = event.currentTarget.open)}>
        <summary>What this command takes</summary>
        {helping.value && <Help />}
      </details>
    </div>
  );
}

function Form({ question }: { question: Question }) {
  const fields = question.options().map((option) => {
    const field = {
      label: option.label,
      value: question.choice(option),
      onChange: (value: string) => (question.chosen.value = { ...question.chosen.value, [option.label]: value }),
    };
    return "flag" in option ? <NumberBox {...field} /> : <Picker {...field} choices={option.choices} />;
  });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (question.words().length) question.ask();
      }}
    >
      <p class="hint">{question.about}</p>
      {question === ANY && <AnyCommand />}
      <div class="row">
        {fields}
        <button class="primary">Ask</button>
      </div>
    </form>
  );
}

export function Questions() {
  const current = useSignal(WHO_WINS);
  const question = current.value;
  const job = question.job.value;
  return (
    <section class="card questions" aria-label="Questions">
      <div class="chips">
        {[...QUESTIONS, ANY].map((each) => (
          <button
            aria-pressed={each === question}
            class={each.job.value && !each.job.value.end.value ? "working" : undefined}
            onClick={() => (current.value = each)}
          >
            {each.label}
          </button>
        ))}
      </div>
      <Form key={question.label} question={question} />
      {job && <Answer job={job} wordsNow={question.words()} />}
    </section>
  );
}
