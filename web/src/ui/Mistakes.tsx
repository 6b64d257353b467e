// The engine's errors, each leading to the cell or line that it names.

import type { OwnFile } from "../work.ts";

export interface Mistake {
  text: string;
  /** The id of its cell. */
  cell?: string;
  line?: number;
}

export const cellId = (sheet: number, row: number, letters: string) => `cell-${sheet}-${letters}${row + 1}`;

/** Each line of an error. One with a place begins `FILE, sheet S, row 2, column C` or `FILE, line 3`. */
export function mistakesIn(error: string, { name, contents }: OwnFile): Mistake[] {
  const read = (text: string) => {
    const place = text.startsWith(name) ? text.slice(name.length) : "";
    const line = /^, line (\d+)/.exec(place)?.[1];
    const [, title, row, column = "A"] = /^(?:, sheet (.+?))?, row (\d+)(?:, column ([A-Z]+))?/.exec(place) ?? [];
    if (contents.kind !== "roster" || !row) return { text, line: line ? Number(line) : undefined };
    const sheet = contents.sheets.findIndex((sheet) => sheet.name === title);
    return { text, cell: cellId(Math.max(sheet, 0), Number(row) - 1, column) };
  };
  return error ? error.split("\n").map(read) : [];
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
