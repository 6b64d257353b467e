// One roster, as forms or as a grid, with its mistakes.

import { useLayoutEffect } from "preact/hooks";
import { say } from "../say.ts";
import { Problem, Remarks } from "../ui/controls.tsx";
import type { OwnFile } from "../work/model.ts";
import { cellsNamed, downloadName } from "./files.ts";
import { ItemForm } from "./Form.tsx";
import { goToCell, Grid } from "./Grid.tsx";
import { Items } from "./Items.tsx";
import { Overlaps } from "./Overlaps.tsx";
import type { Mistake, View } from "./protocol.ts";
import { inEditor, isAt, itemsOf, layout, opened, shown } from "./showing.ts";

function Mistakes({ file, view, mistakes }: { file: OwnFile; view: View; mistakes: Mistake[] }) {
  const goTo = ({ at, column }: Mistake) => {
    if (!at) return;
    const hasForm = layout.value === "form" && itemsOf(view).some((item) => isAt(item.at, at));
    if (hasForm) opened.value = { file: file.id, at };
    else goToCell(at, column ?? 0);
  };
  return mistakes.length ? (
    <div class="problem roster-mistakes" role="alert">
      {mistakes.map((mistake) =>
        mistake.at ? (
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

/** What has become of the file as it came. */
function Losses({ file, view }: { file: OwnFile; view: View }) {
  const stale = view.formulas.filter(({ result }) => result === null);
  const loss = file.edits?.loss;
  const warnings = [
    loss && say(`roster-loss-${loss}`, { name: file.name, copy: downloadName(file) }),
    stale.length > 0 && say("roster-stale", { count: stale.length, cells: cellsNamed(stale) }),
  ];
  return <Remarks warnings={warnings.filter((text) => typeof text === "string")} />;
}

export function RosterEditor({ file }: { file: OwnFile }) {
  useLayoutEffect(() => {
    inEditor.value = file.id;
    return () => void (inEditor.peek() === file.id && (inEditor.value = ""));
  }, [file.id]);
  const { value, error } = shown.value;
  const view = value?.id === file.id ? value.view : undefined;
  if (!view) return <Problem text={error} />;

  const isGrid = layout.value === "grid";
  const form = !isGrid && opened.value?.file === file.id && isAt(view.form?.at, opened.value.at) ? view.form : null;
  const elsewhere = view.mistakes.filter(({ at }) => !form || !isAt(at, form.at));
  const warnings = isGrid ? itemsOf(view).flatMap((item) => item.warnings) : [];
  return (
    <div class="roster stack">
      <div class="chips" role="group" aria-label={say("roster-layout")}>
        {(["form", "grid"] as const).map((kind) => (
          <button aria-pressed={layout.value === kind} onClick={() => (layout.value = kind)}>
            {say(`roster-layout-${kind}`)}
          </button>
        ))}
      </div>
      <Problem text={error} />
      <Overlaps file={file} view={view} />
      <Losses file={file} view={view} />
      {isGrid ? (
        <Grid file={file} view={view} />
      ) : (
        <div class={form ? "forms open" : "forms"}>
          <Items file={file} view={view} />
          {form && <ItemForm key={`${form.at.sheet} ${form.at.row}`} file={file} view={view} form={form} />}
        </div>
      )}
      <Mistakes file={file} view={view} mistakes={elsewhere} />
      <Remarks warnings={warnings} notes={view.notes} />
    </div>
  );
}
