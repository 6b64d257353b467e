// TOML as text to edit, and the engine's mistakes in plain words.

import { Refused } from "../engine/client.ts";
import type { Diagnostic } from "../engine/protocol.ts";
import { say } from "../say.ts";
import { wordsOf } from "../telling.ts";
import { useTyping } from "./controls.tsx";

/** Without the lines of the match's text, or the words of a command, which the user may never have seen. */
export function plainly(error: unknown, matchFile: string) {
  if (!(error instanceof Refused) || error.mistakes.length === 0) return wordsOf(error);
  const isUnseen = ({ place }: Diagnostic) => place?.kind === "typed" || place?.file === matchFile;
  return [...new Set(error.mistakes.map((mistake) => (isUnseen(mistake) ? mistake.plain : mistake.text)))].join("\n");
}

function select(id: string, line: number) {
  const box = document.getElementById(id);
  if (!(box instanceof HTMLTextAreaElement)) return;
  const lines = box.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  box.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  box.focus();
}

interface Props {
  id: string;
  label: string;
  /** What the mistakes call it. */
  file: string;
  value: string;
  onChange: (text: string) => void;
  mistakes?: Diagnostic[] | undefined;
}

export function Text({ id, label, file, mistakes = [], ...typed }: Props) {
  const entry = ({ text, plain, place }: Diagnostic) =>
    place?.kind === "line" && place.file === file ? (
      <button class="link" onClick={() => select(id, place.line)}>
        {say("text-line", { line: `${place.line}`, mistake: plain })}
      </button>
    ) : (
      <div>{text}</div>
    );
  return (
    <>
      <textarea
        id={id}
        aria-label={label}
        aria-invalid={mistakes.length > 0}
        rows={18}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        {...useTyping(typed)}
      />
      {mistakes.length > 0 && <div class="problem lines">{mistakes.map(entry)}</div>}
    </>
  );
}
