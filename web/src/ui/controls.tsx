// The controls that every view is made of. Each has a label, which tests find it by.

import { signal, useSignal, useSignalEffect, type ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { say } from "../say.ts";
import { isChanging } from "../work/history.ts";

export type Choices = Record<string, string>;

interface Field<Value> {
  label: string;
  value: Value | undefined;
  onChange: (value: Value) => void;
  /** The label is only for screen readers. */
  bare?: boolean;
  disabled?: boolean;
}

/** A view that shows the engine's reading of the work lists here whether that reading is behind. */
export const lagging = signal<ReadonlySignal<boolean>[]>([]);

/** What the user has chosen stays in the control until the engine has read it. */
function useHeld<Value>() {
  const held = useSignal<Value | undefined>(undefined);
  useSignalEffect(() => {
    const isBehind = isChanging.value || lagging.value.some((behind) => behind.value);
    if (held.value !== undefined && !isBehind) held.value = undefined;
  });
  return held;
}

function Labelled(props: { label: string; bare?: boolean; kind: string; children: ComponentChildren }) {
  return (
    <label class={`field ${props.kind}`}>
      <span class={props.bare ? "unseen" : undefined}>{props.label}</span>
      {props.children}
    </label>
  );
}

export const options = (choices: Choices) =>
  Object.entries(choices).map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));

/** Choices under headings. */
export type Groups = [heading: string, Choices][];

/** A value that is none of the choices is shown as it is. With no value it shows the first. */
export function Picker(props: Field<string> & { choices?: Choices; groups?: Groups }) {
  const { label, choices = {}, groups = [], onChange } = props;
  const held = useHeld<string>();
  const known = [choices, ...groups.map(([, some]) => some)].flatMap(Object.keys);
  const value = held.value ?? props.value ?? known[0] ?? "";
  return (
    <Labelled {...props} kind="picker">
      <select
        aria-label={label}
        disabled={props.disabled}
        value={value}
        onChange={({ currentTarget: { value } }) => {
          onChange(value);
          held.value = value;
        }}
      >
        {!known.includes(value) && <option value={value}>{value}</option>}
        {options(choices)}
        {groups.map(
          ([heading, some]) => Object.keys(some).length > 0 && <optgroup label={heading}>{options(some)}</optgroup>,
        )}
      </select>
    </Labelled>
  );
}

interface Typed extends Field<string> {
  placeholder?: string;
  /** It changes on Enter or on leaving the box, for a value whose beginning would do harm. */
  whenDone?: boolean;
}

/** Matches a box whose text is not yet part of the work. */
export const UNSENT = "[data-unsent=true]";

/** The props of a box that shows what is being typed, and otherwise the value. Only `isValid` text is passed on. */
export function useTyping(
  { value, onChange, whenDone }: Omit<Typed, "label">,
  isValid: (text: string) => boolean = () => true,
) {
  const held = useHeld<string>();
  const unsent = useSignal<string | undefined>(undefined);
  // The engine may tidy what it is sent, as by trimming a space that is about to be followed by a word.
  const sent = useSignal<{ text: string; became?: string } | undefined>(undefined);
  if (sent.value && held.value === undefined) sent.value.became ??= value ?? "";
  const stillSent = sent.value?.became === (value ?? "") ? sent.value.text : undefined;
  const send = (text: string) => {
    unsent.value = isValid(text) ? undefined : text;
    if (!isValid(text)) return;
    onChange(text);
    held.value = text;
    sent.value = { text };
  };
  type Typing = { currentTarget: { value: string } };
  return {
    value: unsent.value ?? held.value ?? stillSent ?? value ?? "",
    "data-unsent": unsent.value !== undefined,
    onInput: ({ currentTarget }: Typing) =>
      void (whenDone ? (unsent.value = currentTarget.value) : send(currentTarget.value)),
    onChange: ({ currentTarget }: Typing) => void (whenDone && send(currentTarget.value)),
    onBlur: () => void (unsent.value = sent.value = undefined),
  };
}

export function TextBox(props: Typed) {
  return (
    <Labelled {...props} kind="text">
      <input type="text" placeholder={props.placeholder} disabled={props.disabled} {...useTyping(props)} />
    </Labelled>
  );
}

/** While the box holds no whole number in its range, its last one stands. With a placeholder it may be left empty. */
export function NumberBox(props: Typed & { min?: number; max?: number }) {
  const { min = 0, max, placeholder, disabled } = props;
  const isValid = (text: string) =>
    text === "" ? placeholder !== undefined : /^-?\d+$/.test(text) && +text >= min && +text <= (max ?? Infinity);
  return (
    <Labelled {...props} kind="number">
      <input
        type="number"
        inputMode={min < 0 ? undefined : "numeric"}
        {...{ min, max, placeholder, disabled }}
        {...useTyping(props, isValid)}
      />
    </Labelled>
  );
}

export function Tick({ label, value, onChange, disabled }: Field<boolean>) {
  const held = useHeld<boolean>();
  return (
    <label class="tick">
      <input
        type="checkbox"
        disabled={disabled}
        checked={held.value ?? value ?? false}
        onChange={({ currentTarget: { checked } }) => {
          onChange(checked);
          held.value = checked;
        }}
      />
      {label}
    </label>
  );
}

/** It is open for as long as it is drawn. Escape calls `onClose` too. */
export function Dialog(props: { title: string; onClose: () => void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={props.title} onClose={props.onClose}>
      <div class="title">
        <h2>{props.title}</h2>
        <button type="button" class="icon" aria-label={say("close")} onClick={() => dialog.current?.close()}>
          ×
        </button>
      </div>
      {props.children}
    </dialog>
  );
}

export interface Offered {
  value: string;
  name: string;
  /** The heading that it goes under. */
  group?: string;
  /** A few words beside its name, such as a cost. */
  aside?: string;
  meaning?: string;
}

const fold = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("-", " ").toLowerCase();

function Search({ items, onChoose }: { items: Offered[]; onChoose: (value: string) => void }) {
  const typed = useSignal("");
  const has = (text = "") => fold(text).includes(fold(typed.value.trim()));
  const byName = items.filter(({ name }) => has(name));
  const found = byName.length ? byName : items.filter(({ meaning }) => has(meaning));
  return (
    <>
      <input
        type="search"
        autofocus
        aria-label={say("search")}
        placeholder={say("search")}
        onInput={(event) => (typed.value = event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          if (found[0] && typed.value) onChoose(found[0].value);
        }}
      />
      <div class="offered">
        {found.map(({ value, name, group, aside, meaning }, index) => (
          <>
            {group && group !== found[index - 1]?.group && <h3>{group}</h3>}
            <button type="button" aria-label={name} aria-description={meaning} onClick={() => onChoose(value)}>
              <b>{name}</b> <span>{aside}</span> {meaning && <small>{meaning}</small>}
            </button>
          </>
        ))}
        {found.length === 0 && <p class="hint">{say("search-nothing")}</p>}
      </div>
    </>
  );
}

/** A button that opens a list to search, from which one thing is chosen. `text` is a shorter label to show. */
export function Chooser(props: { label: string; text?: string; items: Offered[]; onChoose: (value: string) => void }) {
  const isOpen = useSignal(false);
  const button = useRef<HTMLButtonElement>(null);
  const choose = (value: string) => {
    isOpen.value = false;
    props.onChoose(value);
    requestAnimationFrame(() => button.current?.focus());
  };
  return (
    <>
      <button ref={button} type="button" class="link" aria-label={props.label} onClick={() => (isOpen.value = true)}>
        {props.text ?? props.label}
      </button>
      {isOpen.value && (
        <Dialog title={props.label} onClose={() => (isOpen.value = false)}>
          <Search items={props.items} onChoose={choose} />
        </Dialog>
      )}
    </>
  );
}

/** Something that has been chosen, and is taken away by pressing it. */
export function Tag({ name, onRemove }: { name: string; onRemove: () => void }) {
  return (
    <button type="button" class="tag" aria-label={say("remove", { name })} onClick={onRemove}>
      {name} ×
    </button>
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
