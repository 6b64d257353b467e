// The user's rosters and scenarios: opened, edited, checked and downloaded.

import { download } from "../bytes.ts";
import { GAME_TITLES, type Rules } from "../choices.ts";
import type { Contents } from "../engine/protocol.ts";
import { addBuiltIn, bytesOf, editing, open, remove, replace, rewritten } from "../files.ts";
import { ask, catalogue, reading } from "../reading.ts";
import { includeWords } from "../words.ts";
import { EXTENSIONS, files, holdsTroops, match, matchOf, rostersOf, type OwnFile } from "../work.ts";
import { Mistakes, mistakesIn } from "./Mistakes.tsx";
import { attempt, Menu, options, Picker, Printed, Remarks } from "./parts.tsx";
import { Sheet } from "./Sheet.tsx";

const current = () => files.value.find(({ name }) => name === editing.value) ?? files.value[0];

const checked = reading(() => {
  const file = current();
  if (!file) return ["check", "--help"];
  const rules = holdsTroops(file) && file.rules ? ["--rules", file.rules] : [];
  const others = file.rules ? rostersOf(file.rules).filter((other) => other !== file) : [];
  return ["check", file.name, ...rules, ...includeWords(others)];
}, ask);

function Sources() {
  const { rules } = match.value;
  const { rosters = [], campaigns = [] } = catalogue.value.value ?? {};
  const examples = Object.fromEntries([...rosters, ...campaigns].map(({ name }) => [name, name]));
  return (
    <div class="row">
      <label class="button primary">
        Open a file…
        <input
          type="file"
          multiple
          accept={EXTENSIONS.join()}
          onChange={({ currentTarget }) =>
            void open([...(currentTarget.files ?? [])]).then(() => (currentTarget.value = ""))
          }
        />
      </label>
      <button onClick={attempt(() => addBuiltIn(`${rules}.csv`, "my-troops.csv"))}>New roster</button>
      <button onClick={attempt(() => addBuiltIn(`${rules}.toml`, "my-battle.toml"))}>New scenario</button>
      {Object.keys(examples).length > 0 && (
        <Menu label="Open an example" onChoose={(name) => attempt(() => addBuiltIn(name))()}>
          {options({ "": "Open an example…", ...examples })}
        </Menu>
      )}
    </div>
  );
}

function Actions({ file }: { file: OwnFile }) {
  const discard = () => {
    if (file.original !== undefined || confirm(`Remove ${file.name}, with the changes made here?`)) remove(file);
  };
  const assign = (rules: string) => replace(file, { ...file, rules: (rules || null) as Rules | null });
  return (
    <div class="row">
      {holdsTroops(file) && (
        <Picker
          label="Used in"
          value={file.rules ?? ""}
          choices={{ ...GAME_TITLES, "": "No game" }}
          onChange={assign}
        />
      )}
      {file.contents.kind === "scenario" && match.value.scenario !== file.name && (
        <button onClick={() => (match.value = matchOf(file.rules ?? match.value.rules, file.name))}>
          Fight this one
        </button>
      )}
      <button onClick={attempt(async () => download(file.name, await bytesOf(file)))}>Download</button>
      <button onClick={discard}>Remove</button>
    </div>
  );
}

function Editor({ file }: { file: OwnFile }) {
  const { contents } = file;
  const { value: answer, error } = checked.value;
  const mistakes = mistakesIn(checked.value, file);
  const edit = (contents: Contents) => replace(file, rewritten({ ...file, contents }));
  return (
    <>
      <Actions file={file} />
      {contents.kind === "roster" ? (
        contents.sheets.map((sheet, index) => (
          <Sheet
            sheet={sheet}
            index={index}
            titled={contents.sheets.length > 1}
            mistakes={mistakes}
            onChange={(changed) => edit({ ...contents, sheets: contents.sheets.with(index, changed) })}
          />
        ))
      ) : (
        <textarea
          id="text"
          aria-label={file.name}
          aria-invalid={Boolean(error)}
          rows={20}
          spellcheck={false}
          autocapitalize="off"
          value={contents.text}
          onInput={(event) => edit({ ...contents, text: event.currentTarget.value })}
        />
      )}
      <Mistakes mistakes={mistakes} />
      {answer && !error && (
        <>
          <h2>How it is read</h2>
          <Remarks {...answer} />
          <Printed text={answer.text.trim()} />
        </>
      )}
    </>
  );
}

function Library() {
  const traits = catalogue.value.value?.traits;
  return traits ? (
    <details>
      <summary>Traits that a troop or weapon can have</summary>
      <dl>
        {traits.map(({ name, meaning }) => (
          <>
            <dt>{name}</dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
    </details>
  ) : null;
}

export function Files() {
  const file = current();
  return (
    <section class="card files" aria-label="Your troops">
      <Sources />
      {file ? (
        <>
          <div class="chips">
            {files.value.map(({ name }) => (
              <button aria-pressed={name === file.name} onClick={() => (editing.value = name)}>
                {name}
              </button>
            ))}
          </div>
          <Editor file={file} />
          <Library />
        </>
      ) : (
        <p class="empty">
          Drop a spreadsheet of your troops here (XLSX, ODS or CSV), or a scenario. It needs one troop to a row, under
          headings such as name, movement, shooting and save: <b>New roster</b> shows how. Your troops then appear in
          the pickers, and can be priced.
        </p>
      )}
    </section>
  );
}
