// The fields that are lists: weapons, armour and rules, and options with their costs and limits.

import type { ComponentChildren } from "preact";
import { amount, say } from "../say.ts";
import { attempt } from "../telling.ts";
import { Chooser, NumberBox, Picker, TextBox, Tick, useTyping } from "../ui/controls.tsx";
import { asWritten, editList, type ListChange } from "./editing.ts";
import type { FieldProps } from "./Field.tsx";
import { Invent } from "./Items.tsx";
import type { Choice, Entry, Piece, Terms } from "./protocol.ts";

function alter({ context: { file, form }, field }: FieldProps, change: ListChange, typed?: string) {
  attempt(editList(file.id, form.at, field.key, change, typed && `${file.id} ${form.at.row} ${typed}`));
}

/** Writes one entry again from its terms. With none left, it is gone. */
const rewriting =
  (index: number, change: (terms: Terms[]) => Terms[]): ListChange =>
  (entries) => {
    const terms = change(entries[index]?.pieces.map((piece) => piece.terms) ?? []);
    return asWritten(entries).toSpliced(index, 1, ...(terms.length ? [terms] : []));
  };

const without =
  ({ text }: Entry): ListChange =>
  (entries) => {
    const index = entries.findIndex((entry) => entry.text === text);
    return asWritten(entries).filter((_, other) => other !== index);
  };

function offered(choices: Choice[], withCosts = false) {
  const hasOwn = choices.some(({ isOwn }) => isOwn);
  return choices.map(({ value, name, meaning, cost, isOwn }) => ({
    value,
    name,
    meaning,
    aside: withCosts && cost !== null ? say("roster-points", { cost }) : undefined,
    group: hasOwn ? say(isOwn ? "roster-own" : "roster-built-in") : undefined,
  }));
}

function Line(props: { title: string; meaning: string; onRemove: () => void; children?: ComponentChildren }) {
  return (
    <div class="line">
      <div>
        <b>{props.title}</b> <small>{props.meaning}</small>
      </div>
      {props.children}
      <button class="icon" aria-label={say("remove", { name: props.title })} onClick={props.onRemove}>
        ×
      </button>
    </div>
  );
}

type Amend = (terms: Partial<Terms>) => void;

function RuleNumber({ piece: { title, terms }, amend }: { piece: Piece; amend: Amend }) {
  return typeof terms.number === "string" ? (
    <TextBox
      bare
      whenDone
      label={say("roster-number-of", { name: title })}
      value={terms.number}
      onChange={(number) => amend({ number })}
    />
  ) : null;
}

function Unread({ props, entry }: { props: FieldProps; entry: Entry }) {
  return (
    <li class="doubtful">
      <Line title={entry.text} meaning={say("roster-not-played")} onRemove={() => alter(props, without(entry))} />
    </li>
  );
}

export function List(props: FieldProps) {
  const { context, field } = props;
  const section = context.view.sections.find(({ key }) => key === field.section);
  const line = (entry: Entry, index: number) => {
    const [first] = entry.pieces;
    if (!first) return <Unread props={props} entry={entry} />;
    const amend: Amend = (terms) =>
      alter(
        props,
        rewriting(index, (all) => all.map((old) => ({ ...old, ...terms }))),
      );
    const title = entry.pieces.map(({ title }) => title).join(" + ");
    return (
      <li>
        <Line title={title} meaning={first.meaning} onRemove={() => alter(props, without(entry))}>
          <RuleNumber piece={first} amend={amend} />
        </Line>
      </li>
    );
  };
  return (
    <>
      <ul class="entries">{field.entries.map(line)}</ul>
      <div class="row">
        <Chooser
          label={say("roster-add-to", { label: field.label })}
          text={say("roster-add")}
          items={offered(field.choices)}
          onChoose={(value) => alter(props, (entries) => [...asWritten(entries), value])}
        />
        {section && <Invent file={context.file} section={section} owner={{ form: context.form, key: field.key }} />}
      </div>
    </>
  );
}

function Cost({ piece: { title, terms, usualCost }, amend }: { piece: Piece; amend: Amend }) {
  const onChange = (text: string) => amend({ cost: text === "" ? null : Number(text) });
  return (
    <label class="field number">
      <span>{say("roster-option-cost")}</span>
      <input
        type="number"
        step="any"
        aria-label={say("roster-cost-of", { name: title })}
        placeholder={usualCost === null ? "?" : amount(usualCost)}
        {...useTyping({ value: String(terms.cost ?? ""), onChange, whenDone: true })}
      />
    </label>
  );
}

/** The value of the picker for an option that replaces nothing, which no gear can be called. */
const ADDED = "+";

function Limits({ piece: { terms }, amend, carried }: { piece: Piece; amend: Amend; carried: Choice[] }) {
  const { max = null, per = null, all = false, replaces = null } = terms;
  const some = per?.[0] ?? 1;
  const said = [
    max !== null && say("roster-limit-max", { max }),
    per && say("roster-limit-per", { some, every: per[1] }),
    all && say("roster-limit-all"),
    replaces !== null && (replaces ? say("roster-limit-replaces", { name: replaces }) : say("roster-limit-added")),
  ].filter(Boolean);
  const gear = Object.fromEntries(carried.map(({ value, name }) => [value, name]));
  return (
    <details>
      <summary>{said.length ? said.join(" · ") : say("roster-limits")}</summary>
      <div class="row">
        <NumberBox
          label={say("roster-option-max")}
          placeholder="∞"
          min={1}
          value={String(max ?? "")}
          onChange={(text) => amend({ max: text ? Number(text) : null })}
        />
        <NumberBox
          label={say("roster-option-per", { some })}
          placeholder="—"
          min={2}
          value={String(per?.[1] ?? "")}
          onChange={(text) => amend({ per: text ? [some, Number(text)] : null })}
        />
        <Picker
          label={say("roster-option-replaces")}
          value={replaces === "" ? ADDED : (replaces ?? "")}
          choices={{ "": say("roster-replaces-usual"), [ADDED]: say("roster-replaces-nothing"), ...gear }}
          onChange={(value) => amend({ replaces: value === ADDED ? "" : value || null })}
        />
        <Tick label={say("roster-option-all")} value={all} onChange={(all) => amend({ all })} />
      </div>
    </details>
  );
}

export function Options(props: FieldProps) {
  const { context, field } = props;
  const items = offered(field.choices, true);
  const option = (entry: Entry, index: number) => (piece: Piece, place: number) => {
    const rewrite = (change: (terms: Terms[]) => Terms[], typed?: string) =>
      alter(props, rewriting(index, change), typed);
    const amend: Amend = (terms) =>
      rewrite(
        (all) => all.map((old, other) => (other === place ? { ...old, ...terms } : old)),
        `option ${index} ${place} ${Object.keys(terms).join()}`,
      );
    const remove = () =>
      entry.pieces.length > 1 ? rewrite((all) => all.toSpliced(place, 1)) : alter(props, without(entry));
    return (
      <div role="group" aria-label={piece.title}>
        {place > 0 && <p class="hint">{say("roster-or")}</p>}
        <Line title={piece.title} meaning={piece.meaning} onRemove={remove}>
          <RuleNumber piece={piece} amend={amend} />
          <Cost piece={piece} amend={amend} />
        </Line>
        <Limits piece={piece} amend={amend} carried={context.form.carried} />
      </div>
    );
  };
  const choice = (entry: Entry, index: number) =>
    entry.pieces.length ? (
      <li>
        {entry.pieces.map(option(entry, index))}
        <Chooser
          label={say("roster-alternative-to", { name: entry.pieces[0]?.title ?? "" })}
          text={say("roster-alternative")}
          items={items}
          onChoose={(name) =>
            alter(
              props,
              rewriting(index, (all) => [...all, { name }]),
            )
          }
        />
      </li>
    ) : (
      <Unread props={props} entry={entry} />
    );
  return (
    <>
      <ul class="entries">{field.entries.map(choice)}</ul>
      <Chooser
        label={say("roster-add-to", { label: field.label })}
        text={say("roster-add")}
        items={items}
        onChoose={(value) => alter(props, (entries) => [...asWritten(entries), value])}
      />
    </>
  );
}
