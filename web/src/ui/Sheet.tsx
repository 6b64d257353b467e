// One sheet of a roster, as a table to type in. It always has a spare row and a spare column.

import { useSignal } from "@preact/signals";
import { ARENA } from "../choices.ts";
import type { Sheet as Cells } from "../engine/protocol.ts";
import { match } from "../work.ts";
import { cellId, type Mistake } from "./Mistakes.tsx";

/** A browser grows slow with many more boxes than this. */
const CELLS_AT_ONCE = 3000;

/** The headings that begin a block of something other than troops. */
const BLOCKS = {
  weapons: ["weapon", "based_on", "range", "blast", "shots", "melee", "AP", "damage", "cost"],
  traits: ["trait", "movement", "shooting", "save", "melee", "ward", "aura", "when", "cost"],
};

const letters = (column: number): string =>
  (column >= 26 ? letters(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));

const upTo = (length: number) => Array.from({ length }, (_, index) => index);

function withCell(sheet: Cells, row: number, column: number, text: string): Cells {
  const old = sheet.rows[row] ?? [];
  const cells = upTo(Math.max(old.length, column + 1)).map((index) => (index === column ? text : (old[index] ?? "")));
  return { ...sheet, rows: sheet.rows.toSpliced(row, 1, cells) };
}

/** With that row taken out, or an empty one put in before it. */
function shifted(sheet: Cells, row: number, by: 1 | -1): Cells {
  const hidden = sheet.hidden_rows.filter((other) => by > 0 || other !== row);
  return {
    ...sheet,
    rows: by > 0 ? sheet.rows.toSpliced(row, 0, []) : sheet.rows.toSpliced(row, 1),
    hidden_rows: hidden.map((other) => (other >= row ? other + by : other)),
  };
}

interface Props {
  sheet: Cells;
  index: number;
  titled: boolean;
  mistakes: Mistake[];
  onChange: (sheet: Cells) => void;
}

export function Sheet({ sheet, index, titled, mistakes, onChange }: Props) {
  const { rows } = sheet;
  const columns = upTo(Math.min(256, Math.max(0, ...rows.map((cells) => cells.length)) + 1));
  const batches = useSignal(1);
  const shown = Math.min(rows.length + 1, batches.value * Math.ceil(CELLS_AT_ONCE / columns.length));
  const widths = columns.map((column) => Math.max(4, ...rows.map((cells) => Math.min(26, cells[column]?.length ?? 0))));

  const cell = (row: number, column: number) => {
    const id = cellId(index, row, column);
    const text = rows[row]?.[column] ?? "";
    const mistake = mistakes.find(({ cell }) => cell === id);
    // An input would drop the line ends of a cell.
    const Box = text.includes("\n") ? "textarea" : "input";
    const step = (event: KeyboardEvent) => {
      const by = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key];
      if (!by || Box === "textarea") return;
      event.preventDefault();
      document.getElementById(cellId(index, row + by, column))?.focus();
    };
    return (
      <td class={sheet.hidden_rows.includes(row) || sheet.hidden_columns.includes(column) ? "hidden" : undefined}>
        <Box
          id={id}
          aria-label={`${letters(column)}${row + 1}`}
          aria-invalid={Boolean(mistake)}
          title={mistake?.text ?? ""}
          style={{ width: `${(widths[column] ?? 0) + 3}ch` }}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onKeyDown={step}
          onInput={(event: Event) => onChange(withCell(sheet, row, column, (event.target as HTMLInputElement).value))}
        />
      </td>
    );
  };
  const removeRow = (row: number) => {
    if (!rows[row]?.some(Boolean) || confirm(`Remove row ${row + 1}?`)) onChange(shifted(sheet, row, -1));
  };
  const rowTools = (row: number) => (
    <td class="tools">
      <button
        class="icon"
        aria-label={`Insert a row under row ${row + 1}`}
        title="Insert a row under this"
        onClick={() => onChange(shifted(sheet, row + 1, 1))}
      >
        +
      </button>
      <button class="icon" aria-label={`Remove row ${row + 1}`} title="Remove this row" onClick={() => removeRow(row)}>
        ×
      </button>
    </td>
  );

  return (
    <>
      {titled && <h2>{sheet.name}</h2>}
      <div class="sheet">
        <table aria-label={sheet.name}>
          <thead>
            <tr>
              <td />
              {columns.map((column) => (
                <th scope="col">{letters(column)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {upTo(shown).map((row) => (
              <tr>
                <th scope="row">{row + 1}</th>
                {columns.map((column) => cell(row, column))}
                {row < rows.length && rowTools(row)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="row">
        {shown <= rows.length && <button onClick={() => batches.value++}>Show more rows</button>}
        {match.value.rules !== ARENA &&
          Object.entries(BLOCKS).map(([what, headings]) => (
            <button class="link" onClick={() => onChange({ ...sheet, rows: [...rows, [], headings] })}>
              + Define {what}
            </button>
          ))}
      </div>
    </>
  );
}
