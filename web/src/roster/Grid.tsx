// A roster's sheets, as tables to type and paste in.

import { signal, useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { say } from "../say.ts";
import { attempt, tell } from "../telling.ts";
import { isChanging } from "../work/history.ts";
import type { OwnFile } from "../work/model.ts";
import { cellName, letters, type Sheet } from "./cells.ts";
import { edit } from "./editing.ts";
import type { Formula, Section, Spot, View } from "./protocol.ts";
import { isBehind, layout } from "./showing.ts";

/** A browser grows slow with many more boxes than this. */
const CELLS_AT_ONCE = 3000;
const MOST_COLUMNS = 256;
const MILLISECONDS_OF_A_PAUSE = 400;

const cellId = ({ sheet, row }: Spot, column: number) => `cell-${sheet}-${row}-${column}`;
const upTo = (length: number) => Array.from({ length }, (_, index) => index);

/** The cell to bring into view once it is drawn. With no column, that of its row's name. */
const sought = signal<{ at: Spot; column?: number } | undefined>(undefined);

export function goToCell(at: Spot, column?: number) {
  layout.value = "grid";
  sought.value = { at, column };
}

/** What is typed stays in its cell until the engine has read it. */
function useTyped(file: OwnFile) {
  const typed = useSignal<Record<string, string>>({});
  const unsent = useRef<{ send: () => void; timer?: number } | undefined>(undefined);
  const unsentId = useSignal("");
  const send = () => {
    clearTimeout(unsent.current?.timer);
    const last = unsent.current;
    unsent.current = undefined;
    last?.send();
    unsentId.value = "";
  };
  useSignalEffect(() => {
    const isRead = !isChanging.value && !isBehind.value;
    if (isRead && Object.keys(typed.value).length && !unsent.current) typed.value = {};
  });
  useEffect(() => send, []);
  return {
    typed,
    send,
    unsentId,
    /** With `whenDone`, no pause is taken for the end. */
    type: (
      at: Spot,
      column: number,
      text: string,
      manner: { whenDone: boolean; isChange: boolean; overwrites: boolean },
    ) => {
      const id = cellId(at, column);
      clearTimeout(unsent.current?.timer);
      const change = { kind: "type", at, column, text, overwrites: manner.overwrites } as const;
      unsent.current = {
        send: () =>
          manner.isChange ? attempt(edit(file.id, change, file.id + id)) : (typed.value = { ...typed.value }),
        timer: manner.whenDone ? undefined : window.setTimeout(send, MILLISECONDS_OF_A_PAUSE),
      };
      unsentId.value = id;
      typed.value = { ...typed.value, [id]: text };
    },
  };
}

interface SheetProps {
  file: OwnFile;
  view: View;
  sheet: Sheet;
  index: number;
}

function FormulaBar({ file, formula, stored }: { file: OwnFile; formula: Formula; stored: string }) {
  const { sheet, row, column, result } = formula;
  const text = result ?? stored;
  const keep = () => attempt(edit(file.id, { kind: "type", at: { sheet, row }, column, text, overwrites: true }));
  return (
    <p class="formula-bar">
      <b>{cellName(formula)}</b> <code>{formula.text}</code>
      {file.edits && result === null && (
        <button class="link" onClick={keep}>
          {say("roster-keep-value", { value: text })}
        </button>
      )}
    </p>
  );
}

function SheetGrid({ file, view, sheet, index }: SheetProps) {
  const { rows } = sheet;
  const { typed, type, send, unsentId } = useTyped(file);
  const batches = useSignal(1);
  const reach = useSignal(0);
  const focused = useSignal("");
  const movesRows = view.cells.delimiter !== null;
  const spot = (row: number) => ({ sheet: index, row });
  const tables = view.tables.filter((table) => table.sheet === index);
  const tableOf = (row: number) => tables.findLast(({ header }) => header <= row);
  const namesColumn = tables[0]?.nameColumn ?? 0;
  const kindOf = (row: number) => view.sections.find(({ key }) => key === tableOf(row)?.section)?.kind;
  const formulas = new Map(view.formulas.map((formula) => [cellId(formula, formula.column), formula]));
  const mistakes = new Map(view.mistakes.map((one) => [one.at && cellId(one.at, one.column ?? 0), one.brief]));

  const own = view.formulas.filter((formula) => formula.sheet === index);
  const width = [...rows.map((cells) => cells.length), ...own.map(({ column }) => column + 1)].reduce(
    (a, b) => Math.max(a, b),
    0,
  );
  const columns = upTo(Math.min(MOST_COLUMNS, width + 1));
  const widths = columns.map((column) => Math.max(4, ...rows.map((cells) => Math.min(26, cells[column]?.length ?? 0))));
  // A spare row under anything else would turn a troop that is typed there into that.
  const hasSpareRow = (tables.at(-1)?.section ?? "troops") === "troops";
  const goal = sought.value?.at.sheet === index ? sought.value : undefined;
  const needed = Math.max(reach.value, (goal?.at.row ?? -1) + 1);
  const height = Math.max(rows.length + Number(hasSpareRow), needed);
  const drawn = Math.min(height, Math.max(needed, batches.value * Math.ceil(CELLS_AT_ONCE / columns.length)));

  const isRead = !goal || !isBehind.value;
  useEffect(() => {
    if (!goal || !isRead) return;
    reach.value = needed;
    sought.value = undefined;
    document.getElementById(cellId(goal.at, goal.column ?? tableOf(goal.at.row)?.nameColumn ?? 0))?.focus();
  });

  const cell = (row: number, column: number) => {
    const id = cellId(spot(row), column);
    const stored = rows[row]?.[column] ?? "";
    const formula = formulas.get(id);
    const shown = formula ? (formula.result ?? "") : stored;
    const table = tableOf(row);
    const isName = table?.nameColumn === column && table.header !== row;
    const kind = isName && kindOf(row);
    const text = typed.value[id] ?? shown;
    // An input would drop the line ends of a cell.
    const Box = stored.includes("\n") ? "textarea" : "input";
    const onKeyDown = (event: KeyboardEvent) => {
      const by = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key];
      if (!by || Box === "textarea") return;
      event.preventDefault();
      send();
      document.getElementById(cellId(spot(row + by), column))?.focus();
    };
    const onPaste = (event: ClipboardEvent) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (!(Box === "textarea" ? /\t/ : /\t|\n./).test(text)) return;
      event.preventDefault();
      send();
      attempt(edit(file.id, { kind: "paste", at: spot(row), column, text }));
    };
    const onInput = (event: Event) => {
      const { value } = event.target as HTMLInputElement;
      // Half a name would rename a troop, and half a number would be the end of a formula.
      const whenDone = Boolean(formula) || (isName && stored !== "");
      const overwrites = Boolean(formula) && shown !== stored;
      // While the engine is behind, what is shown may be from before the cell's last change.
      const isChange = !whenDone || value !== shown || isChanging.peek() || isBehind.peek();
      type(spot(row), column, value, { whenDone, overwrites, isChange });
    };
    const isHidden = sheet.hidden_rows.includes(row) || sheet.hidden_columns.includes(column);
    return (
      <td
        class={[
          column === namesColumn && "names",
          isHidden && "hidden",
          formula && (formula.result === null ? "formula stale" : "formula"),
        ]
          .filter(Boolean)
          .join(" ")}
      >
        <Box
          id={id}
          aria-label={cellName({ row, column })}
          aria-invalid={mistakes.has(id)}
          title={mistakes.get(id) ?? formula?.text ?? ""}
          placeholder={formula?.result === null ? "?" : kind ? say(`roster-new-${kind}`) : ""}
          style={{ "--wanted": `${Math.max(widths[column] ?? 0, kind ? 12 : 0) + 3}ch` }}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          data-unsent={unsentId.value === id}
          onFocus={() => (focused.value = formula ? id : "")}
          onBlur={send}
          {...{ onKeyDown, onPaste, onInput }}
        />
      </td>
    );
  };

  const remove = async (row: number) => {
    const isFilled = rows[row]?.some(Boolean);
    reach.value = 0;
    await edit(file.id, { kind: "remove", at: spot(row) });
    if (isFilled) tell(say("roster-row-removed", { row: String(row + 1) }), { canUndo: true });
  };
  const insert = async (row: number) => {
    await edit(file.id, { kind: "insert", at: spot(row) });
    goToCell(spot(row));
  };
  const tool = (label: string, mark: string, act: () => Promise<void>) => (
    <button class="icon" tabIndex={-1} aria-label={label} title={label} onClick={() => attempt(act())}>
      {mark}
    </button>
  );
  const rowTools = (row: number) => {
    const values = { row: String(row + 1) };
    return (
      <td class="tools">
        {movesRows && tool(say("roster-insert-row", values), "+", () => insert(row + 1))}
        {tool(say(movesRows ? "roster-remove-row" : "roster-empty-row", values), "×", () => remove(row))}
      </td>
    );
  };

  const inFocus = formulas.get(focused.value);
  return (
    <>
      {view.cells.sheets.length > 1 && <h3>{sheet.name}</h3>}
      <div class="grid">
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
            {upTo(drawn).map((row) => (
              <tr class={tableOf(row)?.header === row ? "headings" : undefined}>
                <th scope="row">{row + 1}</th>
                {columns.map((column) => cell(row, column))}
                {row < rows.length && rowTools(row)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {drawn < height && <button onClick={() => batches.value++}>{say("roster-more-rows")}</button>}
      {inFocus ? (
        <FormulaBar file={file} formula={inFocus} stored={rows[inFocus.row]?.[inFocus.column] ?? ""} />
      ) : (
        own.length > 0 && <p class="formula-bar hint">{say("roster-formulas")}</p>
      )}
    </>
  );
}

export function Grid({ file, view }: { file: OwnFile; view: View }) {
  const { sheets } = file.edits?.cells ?? view.cells;
  const addRow = async ({ key }: Section) => {
    const at = await edit(file.id, { kind: "add", section: key, values: [] });
    if (at) goToCell(at);
  };
  return (
    <>
      {sheets.map((sheet, index) => (
        <SheetGrid file={file} view={view} sheet={sheet} index={index} />
      ))}
      <div class="row">
        {view.sections.map((section) => (
          <button class="link" onClick={() => attempt(addRow(section))}>
            {say(`roster-row-${section.kind}`)}
          </button>
        ))}
      </div>
      <p class="hint">{say("roster-paste")}</p>
    </>
  );
}
