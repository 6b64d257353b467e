// Any command, for those who know the program's words.

import { signal, useSignal } from "@preact/signals";
import { split } from "shlex";
import { call } from "../engine/client.ts";
import { say } from "../say.ts";
import { Printed, Problem } from "../ui/controls.tsx";
import { MATCH_FILE } from "../work/model.ts";
import { reading } from "../work/reading.ts";
import type { Question } from "./question.ts";

export function typedWords(line = "") {
  try {
    return split(line.replace(/^\s*balazos\b/, ""));
  } catch {
    return undefined;
  }
}

/** As it would be typed. Double quotes suit every shell, unless one would act on what is in them. */
export function typed(words: string[]) {
  const quote = (word: string) => {
    if (/^[\w.=/-]+$/.test(word)) return word;
    return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", `'"'"'`)}'` : `"${word}"`;
  };
  return words.map(quote).join(" ");
}

const name = signal<string[]>([]);

const help = reading(
  () => [...name.value, "--help"],
  (words, stop) => call("ask", { words, files: {} }, { stop }),
);

const Help = () => <Printed text={help.value.error ?? help.value.value?.text ?? ""} />;

export function CommandBox({ question }: { question: Question }) {
  const { line = "" } = question.chosen.value;
  const isHelping = useSignal(false);
  return (
    <>
      <p class="hint">{say("any-files", { file: MATCH_FILE })}</p>
      <label class="field">
        <span>{say("any-command")}</span>
        <textarea
          required
          rows={2}
          spellcheck={false}
          autocapitalize="off"
          placeholder={`check ${MATCH_FILE}`}
          value={line}
          onInput={({ currentTarget: { value } }) => {
            question.chosen.value = { line: value };
            name.value = typedWords(value)?.slice(0, 1) ?? [];
          }}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            event.currentTarget.form?.requestSubmit();
          }}
        />
      </label>
      {!typedWords(line) && <Problem text={say("any-unclosed")} />}
      <details onToggle={(event) => (isHelping.value = event.currentTarget.open)}>
        <summary>{say("any-help")}</summary>
        {isHelping.value && <Help />}
      </details>
    </>
  );
}
