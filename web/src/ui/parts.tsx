// Small pieces that every view uses.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Choices } from "../choices.ts";
import { messageOf } from "../engine/client.ts";
import { trouble } from "../work.ts";

interface Field {
  label: string;
  value: string | undefined;
  onChange: (value: string) => void;
}

export const options = (choices: Choices) =>
  Object.entries(choices).map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));

/** A value that is none of the choices is shown as it is. With no value it shows the first. */
export function Picker({ label, value, choices, onChange }: Field & { choices: Choices }) {
  const all = value === undefined || value in choices ? choices : { ...choices, [value]: value };
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value ?? Object.keys(all)[0]} onChange={(event) => onChange(event.currentTarget.value)}>
        {options(all)}
      </select>
    </label>
  );
}

/** While the box holds no whole number, its last one stands. */
export function NumberBox({ label, value, onChange, bare }: Field & { bare?: boolean }) {
  const typing = useSignal<string | undefined>(undefined);
  const box = (
    <input
      type="number"
      inputMode="numeric"
      min="0"
      placeholder="usual"
      aria-label={label}
      value={typing.value ?? value ?? ""}
      onInput={({ currentTarget }) => {
        typing.value = currentTarget.value;
        if (/^\d+$/.test(currentTarget.value)) onChange(currentTarget.value);
      }}
      onBlur={() => (typing.value = undefined)}
    />
  );
  return bare ? (
    box
  ) : (
    <label class="field number">
      <span>{label}</span>
      {box}
    </label>
  );
}

/** A list from which each choice is an action. Its first option is its title. */
export function Menu(props: { label: string; onChoose: (value: string) => void; children: ComponentChildren }) {
  return (
    <select
      class="menu"
      aria-label={props.label}
      onChange={({ currentTarget }) => {
        props.onChoose(currentTarget.value);
        currentTarget.value = "";
      }}
      // While the list is closed, an arrow would choose its first item.
      onKeyDown={(event) => {
        if (event.key !== "ArrowDown" || !event.currentTarget.showPicker) return;
        event.preventDefault();
        event.currentTarget.showPicker();
      }}
    >
      {props.children}
    </select>
  );
}

export function Problem({ text }: { text: string | undefined }) {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}

export function Remarks({ warnings = [], notes = [] }: { warnings?: string[]; notes?: string[] }) {
  return (
    <>
      {warnings.map((text) => (
        <p class="warning">{text}</p>
      ))}
      {notes.map((text) => (
        <p class="hint">{text}</p>
      ))}
    </>
  );
}

/** The command's own text, which keeps its columns. */
export const Printed = ({ text }: { text: string }) => <pre tabIndex={0}>{text}</pre>;

/** A handler that tells the user if its work fails. */
export const attempt = (work: () => Promise<unknown>) => () =>
  void work().catch((error) => (trouble.value = messageOf(error)));

export const whole = (number: number) => Math.round(number).toLocaleString("en");
