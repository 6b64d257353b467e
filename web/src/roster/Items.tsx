// A roster's troops, weapons and rules, each of which opens as a form.

import { say } from "../say.ts";
import { attempt } from "../telling.ts";
import { Chooser } from "../ui/controls.tsx";
import type { OwnFile } from "../work/model.ts";
import { invent } from "./editing.ts";
import type { Form, Section, View } from "./protocol.ts";
import { isAt, itemsOf, opened } from "./showing.ts";

interface InventProps {
  file: OwnFile;
  section: Section;
  /** The list that it is for. */
  owner?: { form: Form; key: string };
}

/** A rule starts with the choice of what it does. Anything else starts as a copy of something built in. */
export function Invent({ file, section, owner }: InventProps) {
  const label = say(`roster-invent-${section.kind}`);
  const start = (value?: string) => {
    const first = section.starts.find((start) => start.value === value);
    attempt(invent(file.id, section.key, first, owner));
  };
  return section.kind === "rule" ? (
    <Chooser label={say("roster-first-effect")} text={label} items={section.starts} onChoose={start} />
  ) : (
    <button class={section.key === "troops" ? "primary" : "link"} onClick={() => start()}>
      {label}
    </button>
  );
}

export function Items({ file, view }: { file: OwnFile; view: View }) {
  const open = opened.value?.file === file.id ? opened.value.at : undefined;
  return (
    <div class="items">
      {view.sections.map((section) => (
        <section aria-label={say(`roster-all-${section.kind}`)}>
          <div class="title">
            <h3>{say(`roster-all-${section.kind}`)}</h3>
            <Invent file={file} section={section} />
          </div>
          <ul>
            {itemsOf(view, section.key).map(({ at, name, faction, cost, summary, warnings }) => {
              const isWrong = view.mistakes.some((mistake) => isAt(mistake.at, at));
              return (
                <li>
                  <button
                    class={isWrong ? "wrong" : warnings.length ? "doubtful" : undefined}
                    aria-label={name}
                    aria-description={summary}
                    aria-current={isAt(open, at)}
                    onClick={() => (opened.value = { file: file.id, at })}
                  >
                    <b>{name}</b>
                    <span>
                      {[faction, cost !== null && say("roster-points", { cost })].filter(Boolean).join(" · ")}
                    </span>
                    <small>{isWrong ? say("roster-has-mistake") : summary}</small>
                    {!isWrong && warnings.length > 0 && (
                      <small>
                        <i>{say("roster-has-warning")}</i>
                      </small>
                    )}
                  </button>
                </li>
              );
            })}
          </ul>
        </section>
      ))}
    </div>
  );
}
