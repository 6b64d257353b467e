// What the rest of the page uses of the roster's editor.

export { newTroop } from "./editing.ts";
export { downloadRoster, forLink, fromCells, withCosts } from "./files.ts";
export { RosterEditor } from "./RosterEditor.tsx";
