// One troop, weapon or rule as a form. Each change goes straight into its row of the sheet.

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { say } from "../say.ts";
import { attempt, wordsOf } from "../telling.ts";
import { Chooser, Problem, Remarks, useTyping } from "../ui/controls.tsx";
import { edit, removeItem } from "./editing.ts";
import { FormField, set, type Context } from "./Field.tsx";
import { GROUPS, type Field, type Group } from "./protocol.ts";
import { isAt, itemsOf, opened } from "./showing.ts";

function Name({ file, form }: Context) {
  const refusal = useSignal("");
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    box.current?.closest("section")?.scrollIntoView({ block: "nearest" });
    if (!opened.peek()?.isNew) return;
    box.current?.focus();
    box.current?.select();
  }, []);
  const rename = (name: string) => {
    refusal.value = "";
    const renamed = edit(file.id, { kind: "set", at: form.at, values: [["name", name]] });
    renamed.catch((error) => (refusal.value = wordsOf(error)));
  };
  return (
    <>
      <label class="field name">
        <span>{say("roster-name")}</span>
        <input ref={box} type="text" {...useTyping({ value: form.name, onChange: rename, whenDone: true })} />
      </label>
      <Problem text={refusal.value} />
    </>
  );
}

const isUsed = ({ own, played, control }: Field) =>
  own !== "" || (played !== "" && !(control === "flag" && played === "false"));

/** A rule's effects or conditions: those in use, and a list of the rest. */
function Parts({ context, group, fields }: { context: Context; group: Group; fields: Field[] }) {
  const all = context.form.fields;
  const add = (key: string) => {
    const { example = [] } = fields.find((field) => field.key === key) ?? {};
    set(
      context,
      example.filter(([key]) => !all.some((field) => field.key === key && isUsed(field))),
    );
  };
  // What means nothing without it goes with it.
  const remove = ({ key }: Field) => {
    const needing = all.filter(({ example }) => example.some(([needed]) => needed === key));
    set(
      context,
      needing.map((field) => [field.key, ""]),
    );
  };
  const unused = fields.filter((field) => !isUsed(field));
  return (
    <>
      <div class="fields">
        {fields.filter(isUsed).map((field) => (
          <FormField key={field.key} context={context} field={field} onRemove={() => remove(field)} />
        ))}
      </div>
      <Chooser
        label={say(`roster-add-${group}`)}
        items={unused.map(({ key, label, meaning }) => ({ value: key, name: label, meaning }))}
        onChoose={add}
      />
    </>
  );
}

function Fields({ context, group }: { context: Context; group: Group }) {
  const { form } = context;
  const fields = form.fields.filter((field) => field.group === group);
  const isFilled = fields.some(({ own }) => own !== "");
  // It stays as the user leaves it.
  const startsOpen = useRef(isFilled).current;
  const shoots = form.fields.some(({ key, played }) => key === "ranged" && played !== "false");
  if (!fields.length || (group === "fire" && !shoots && !isFilled)) return null;
  const plain = (
    <div class="fields">
      {fields.map((field) => (
        <FormField key={field.key} context={context} field={field} />
      ))}
    </div>
  );
  if (group === "base") return plain;
  const heading = say(`roster-group-${group}`);
  return group === "limits" || group === "more" ? (
    <details open={startsOpen}>
      <summary>{heading}</summary>
      {plain}
    </details>
  ) : (
    <fieldset>
      <legend>{heading}</legend>
      {group === "effects" || group === "condition" ? <Parts context={context} group={group} fields={fields} /> : plain}
    </fieldset>
  );
}

export function ItemForm(context: Context) {
  const { file, view, form } = context;
  const items = itemsOf(view);
  const item = items.find(({ at }) => isAt(at, form.at));
  const { from } = opened.value ?? {};
  const owner = items.find(({ section, name }) => section === from?.section && name === from.name);
  const hasField = (column: number | null) => form.fields.some(({ columns }) => columns.includes(column ?? -1));
  const mistakes = view.mistakes.filter(({ at, column }) => isAt(at, form.at) && !hasField(column));
  return (
    <section class="form stack" aria-label={say("roster-form")}>
      <div class="title">
        <button class="link" onClick={() => (opened.value = owner && { file: file.id, at: owner.at })}>
          <span aria-hidden="true">‹ </span>
          {owner ? say("roster-back-to", { name: owner.name }) : say("roster-back")}
        </button>
        <button class="link" onClick={() => attempt(removeItem(file.id, form))}>
          {say("roster-delete")}
        </button>
      </div>
      <Name {...context} />
      <p class="in-words" role="status">
        {item ? item.summary : say("roster-skipped")}
      </p>
      {mistakes.map(({ brief }) => (
        <Problem text={brief} />
      ))}
      <Remarks warnings={item?.warnings} />
      {GROUPS.map((group) => (
        <Fields key={group} context={context} group={group} />
      ))}
    </section>
  );
}
