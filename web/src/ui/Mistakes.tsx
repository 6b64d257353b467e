// The engine's errors, each leading to the cell or line that it names.

import type { Diagnostic } from "../engine/protocol.ts";
import type { Reading } from "../reading.ts";
import type { OwnFile } from "../work.ts";

export interface Mistake {
  text: string;
  /** The id of its cell. */
  cell?: string;
  line?: number;
}

export const cellId = (sheet: number, row: number, column: number) => `cell-${sheet}-${row}-${column}`;

/** Each mistake of a reading, with its line or cell if that is in this file. */
export function mistakesIn({ error, mistakes }: Reading<unknown>, { name, contents }: OwnFile): Mistake[] {
  const locate = ({ text, place }: Diagnostic): Mistake => {
    if (place?.kind === "line" && place.file === name) return { text, line: place.line };
    if (place?.kind !== "cell" || place.file !== name || contents.kind !== "roster") return { text };
    const sheet = contents.sheets.findIndex((sheet) => sheet.name === place.sheet);
    return { text, cell: cellId(Math.max(sheet, 0), place.row - 1, (place.column ?? 1) - 1) };
  };
  return mistakes?.map(locate) ?? (error ? [{ text: error }] : []);
}

function goTo({ cell, line }: Mistake) {
  const field = document.getElementById(cell ?? "text");
  if (line && field instanceof HTMLTextAreaElement) {
    const lines = field.value.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    field.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  }
  field?.focus();
}

export function Mistakes({ mistakes }: { mistakes: Mistake[] }) {
  return mistakes.length ? (
    <div class="problem mistakes" role="alert">
      {mistakes.map((mistake) =>
        (mistake.cell ?? mistake.line) ? (
          <button class="link" onClick={() => goTo(mistake)}>
            {mistake.text}
          </button>
        ) : (
          <div>{mistake.text}</div>
        ),
      )}
    </div>
  ) : null;
}
