// A roster's visible cells. It is a schema because edited cells are stored with the work.

import * as v from "valibot";

const Index = v.pipe(v.number(), v.integer(), v.minValue(0));

const Sheet = v.object({
  name: v.string(),
  rows: v.pipe(v.array(v.pipe(v.array(v.string()), v.maxLength(256))), v.maxLength(20_000)),
  hidden_rows: v.array(Index),
  hidden_columns: v.array(Index),
  /** By row and column, cells that lose any formula, though their text be the result that it had. */
  overwritten: v.optional(v.array(v.tuple([Index, Index]))),
});
export type Sheet = v.InferOutput<typeof Sheet>;

const SEPARATORS = [...",;\t|"].map((mark) => mark.charCodeAt(0));

/** A workbook has no delimiter. */
export const Cells = v.object({ delimiter: v.nullable(v.picklist(SEPARATORS)), sheets: v.array(Sheet) });
export type Cells = v.InferOutput<typeof Cells>;

/** What an edited roster's bytes were written from, over its original, and what they could not keep of that. */
export const Edits = v.object({ cells: Cells, loss: v.nullable(v.picklist(["workbook", "encoding"])) });
export type Edits = v.InferOutput<typeof Edits>;

export const letters = (column: number): string =>
  (column >= 26 ? letters(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));

export const cellName = ({ row, column }: { row: number; column: number }) => `${letters(column)}${row + 1}`;
