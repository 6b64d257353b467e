// Rosters as files: changed by the engine, given costs, shared and downloaded.

import { download, fromBase64, textOf } from "../bytes.ts";
import { call } from "../engine/client.ts";
import { list, say } from "../say.ts";
import { tell } from "../telling.ts";
import { dataOf } from "../work/command.ts";
import { matchIn } from "../work/current.ts";
import { edited } from "../work/files.ts";
import { changeQuietly, work } from "../work/history.ts";
import { freeName, holdsTroops, newId, type OwnFile, type Rules, type Work } from "../work/model.ts";
import { cellName, type Cells } from "./cells.ts";
import type { Change, Changed, Formula } from "./protocol.ts";
import { playedWith, rulesOf, viewOf } from "./showing.ts";

const MOST_CELLS_NAMED = 6;

/** Some cells' names, in a phrase. */
export function cellsNamed(cells: Formula[]) {
  const names = cells.slice(0, MOST_CELLS_NAMED).map(cellName);
  const more = cells.length - names.length;
  return list(more ? [...names, say("roster-more-cells", { count: more })] : names);
}

export function fileIn(work: Work, id: string) {
  const file = work.files.find((file) => file.id === id);
  if (!file) throw new Error(say("roster-gone"));
  return file;
}

const toEdit = ({ name, bytes, original, edits }: OwnFile) => ({
  name,
  data: dataOf(bytes),
  original: original && dataOf(original),
  cells: edits?.cells,
});

/** The file as the engine has changed it. The user is told of any formula that has given way to a value. */
async function taking(work: Work, file: OwnFile, changes: Changed[]): Promise<OwnFile> {
  const changed = changes.find(({ name }) => name === file.name);
  if (!changed) return file;
  const { data, cells, loss } = changed;
  const after = edited(file, fromBase64(data));
  if (cells?.delimiter === null) {
    const view = await viewOf(work, file);
    const before = file.edits?.cells ?? view.cells;
    const lost = view.formulas.filter(({ sheet, row, column }) => {
      const [old, now] = [before, cells].map(({ sheets }) => sheets[sheet]?.rows[row]?.[column] ?? "");
      return old !== now || cells.sheets[sheet]?.overwritten?.some((at) => at[0] === row && at[1] === column);
    });
    const values = { name: file.name, cells: cellsNamed(lost), count: lost.length };
    if (lost.length) tell(say("roster-formulas-replaced", values), { canUndo: true });
  }
  return { ...after, edits: after.original && cells ? { cells, loss } : undefined };
}

/** The work with a change to a roster, and the row that it is in. Whatever mentions a renamed item follows it. */
export async function withChange(work: Work, id: string, change: Change) {
  const file = fileIn(work, id);
  const shelf = playedWith(work, file);
  const isWithIt = ({ folder, rules }: { folder: string; rules: Rules | null }) =>
    folder === file.folder && rules !== null && rules === file.rules;
  const matches = work.matches.filter(isWithIt);
  const campaigns = work.files.filter((other) => other.kind === "campaign" && isWithIt(other));
  const texts = [...matches.map(({ text }) => text), ...campaigns.map(({ bytes }) => textOf(dataOf(bytes)))];
  const asked = { rules: rulesOf(work, file), files: shelf.map(toEdit), name: file.name, change, texts };
  const answer = await call("editRoster", asked);

  const renamed = new Map<object, string>();
  for (const [index, owner] of [...matches, ...campaigns].entries()) {
    const text = answer.texts[index];
    if (text !== undefined && text !== texts[index]) renamed.set(owner, text);
  }
  const files = work.files.map(async (other) => {
    const text = renamed.get(other);
    if (text !== undefined) return edited(other, new TextEncoder().encode(text));
    return shelf.includes(other) ? taking(work, other, answer.files) : other;
  });
  const changed = {
    ...work,
    files: await Promise.all(files),
    matches: work.matches.map((match) => (renamed.has(match) ? { ...match, text: renamed.get(match) ?? "" } : match)),
  };
  return { work: changed, at: answer.at };
}

/** The files of a folder, with the costs that `price` found. Those of troops in no roster get a file of their own. */
export async function withCosts(files: OwnFile[], rules: Rules, priceJson: string): Promise<OwnFile[]> {
  const rest = `costs-${rules}.toml`;
  const shelf = files.filter((file) => holdsTroops(file) && file.rules === rules);
  const answer: unknown = JSON.parse(priceJson);
  const changes = await call("useCosts", { rules, files: shelf.map(toEdit), answer, rest });
  const priced = await Promise.all(
    files.map(async (file) => (shelf.includes(file) ? taking(work.peek(), file, changes) : file)),
  );
  const costs = changes.find(({ name }) => name === rest);
  if (!costs) return priced;
  // It must be laid last. One of its name that was set aside is kept, under another.
  const old = priced.find(({ name }) => name === rest);
  const others = priced.filter((file) => file !== old);
  if (old?.rules === rules) return [...others, old];
  const aside = old ? [{ ...old, name: freeName(files, old.folder, rest) }] : [];
  const folder = files[0]?.folder ?? matchIn(work.peek()).folder;
  return [
    ...others,
    ...aside,
    { id: newId(), folder, name: rest, kind: "troops", bytes: fromBase64(costs.data), rules },
  ];
}

/** Only what is shown or played: no hidden sheet, formula or comment. It keeps its name, which a match may include. */
export async function forLink(file: OwnFile): Promise<OwnFile> {
  const asked = { rules: rulesOf(work.peek(), file), file: { name: file.name, data: dataOf(file.bytes) } };
  return { ...file, bytes: fromBase64(await call("shareRoster", asked)), original: undefined, edits: undefined };
}

export const fromCells = async ({ delimiter, sheets }: Cells) =>
  fromBase64(await call("writeRoster", { delimiter, sheets }));

const isXlsx = (bytes: Uint8Array) => new TextDecoder().decode(bytes).includes("xl/workbook.xml");

/** A copy that has lost anything of its original never has the same name. */
export function downloadName({ name, bytes, edits }: OwnFile) {
  if (edits?.loss === "encoding") return name.replace(/\.[^.]*$/, "-utf8$&");
  const isOnlyValues = edits?.loss === "workbook" || (/\.f?ods$/i.test(name) && isXlsx(bytes));
  return isOnlyValues ? name.replace(/\.[^.]*$/, `-${say("roster-values-suffix")}.xlsx`) : name;
}

export async function downloadRoster({ id }: OwnFile) {
  // The cell that was being typed in may still be with the engine.
  await changeQuietly((work) => work);
  const file = work.peek().files.find((file) => file.id === id);
  if (file) download(downloadName(file), file.bytes);
}
