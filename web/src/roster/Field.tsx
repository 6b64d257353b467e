// One field of a form: its control, what it means, and what is wrong with it.

import { say } from "../say.ts";
import { attempt } from "../telling.ts";
import { Picker, Problem, Tick, useTyping } from "../ui/controls.tsx";
import type { OwnFile } from "../work/model.ts";
import { edit } from "./editing.ts";
import { List, Options } from "./Lists.tsx";
import type { Field, Form, Setting, View } from "./protocol.ts";
import { isAt } from "./showing.ts";

export interface Context {
  file: OwnFile;
  view: View;
  form: Form;
}

export interface FieldProps {
  context: Context;
  field: Field;
}

const PERCENT_STEP = 5;
const WHOLE = /^[+-]?\d+$/;

export function set({ file, form }: Context, values: Setting[], field?: string) {
  attempt(edit(file.id, { kind: "set", at: form.at, values }, field && `${file.id} ${form.at.row} ${field}`));
}

/** What is inherited shows through the empty box. A whole number counts at once, and other text when it is done. */
function Box({ context, field, isWrong }: FieldProps & { isWrong: boolean }) {
  const { key, label, control, own, played } = field;
  const signed = (text: string) => (control === "bonus" && /^\d+$/.test(text) ? `+${text}` : text);
  const send = (text: string) => set(context, [[key, WHOLE.test(text) ? String(Number(text)) : text]], key);
  const typing = useTyping({ value: signed(own), onChange: send, whenDone: true });
  const isNumber = control !== "text";
  const step = (by: 1 | -1) => {
    const next = (parseInt(typing.value || played) || 0) + by * (control === "percent" ? PERCENT_STEP : 1);
    typing.onChange({ currentTarget: { value: signed(String(control === "bonus" ? next : Math.max(next, 0))) } });
  };
  const stepper = (by: 1 | -1) =>
    isNumber && (
      <button
        tabIndex={-1}
        aria-label={say(by > 0 ? "roster-raise" : "roster-lower", { label })}
        onClick={() => step(by)}
      >
        {by > 0 ? "+" : "−"}
      </button>
    );
  return (
    <div class={isNumber ? "field stepped" : "field"}>
      <span>{label}</span>
      <div>
        {stepper(-1)}
        <input
          type="text"
          aria-label={label}
          aria-invalid={isWrong}
          inputMode={isNumber && control !== "bonus" ? "numeric" : undefined}
          placeholder={signed(played)}
          {...typing}
          onInput={(event) =>
            (isNumber && WHOLE.test(event.currentTarget.value) ? typing.onChange : typing.onInput)(event)
          }
          onKeyDown={(event) => {
            if (!isNumber || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
            event.preventDefault();
            step(event.key === "ArrowUp" ? 1 : -1);
          }}
        />
        {stepper(1)}
      </div>
    </div>
  );
}

function OneOf({ context, field: { key, label, own, played, choices, example } }: FieldProps) {
  const usual = choices.find(({ value }) => value === played)?.name ?? played;
  const empty = own === "" && usual ? say("roster-inherited", { value: usual }) : "—";
  const named = choices.map(({ value, name }) => [value, name] as const);
  return (
    <Picker
      label={label}
      value={own}
      choices={Object.fromEntries(example.length && own ? named : [["", empty], ...named])}
      onChange={(value) => set(context, [[key, value]])}
    />
  );
}

export function FormField({ context, field, onRemove }: FieldProps & { onRemove?: () => void }) {
  const { view, form } = context;
  const { key, label, control, columns } = field;
  const mistakes = view.mistakes.filter(({ at, column }) => isAt(at, form.at) && columns.includes(column ?? -1));
  const formula = view.formulas.find((cell) => isAt(cell, form.at) && columns.includes(cell.column));
  const isList = control === "list" || control === "options";
  const props = { context, field };
  return (
    <div class={`setting ${isList ? "wide" : ""} ${mistakes.length ? "wrong" : ""}`}>
      {control === "flag" ? (
        <Tick label={label} value={field.played === "true"} onChange={(flag) => set(context, [[key, flag]])} />
      ) : control === "choice" ? (
        <OneOf {...props} />
      ) : isList ? (
        <h4>{label}</h4>
      ) : (
        <Box {...props} isWrong={mistakes.length > 0} />
      )}
      {onRemove && field.own !== "" && (
        <button class="icon" aria-label={say("remove", { name: label })} onClick={onRemove}>
          ×
        </button>
      )}
      <p class="hint">{field.meaning}</p>
      {control === "list" && <List {...props} />}
      {control === "options" && <Options {...props} />}
      {formula && <p class="hint formula">{say("roster-field-formula", { formula: formula.text })}</p>}
      {mistakes.map(({ brief }) => (
        <Problem text={brief} />
      ))}
    </div>
  );
}
