// The user's rosters and other files: opened, edited and downloaded, with the questions about them.

import { download, textOf } from "../bytes.ts";
import { call } from "../engine/client.ts";
import { OF_TROOPS } from "../questions/of-troops.ts";
import { Questions } from "../questions/Questions.tsx";
import { downloadRoster, newTroop, RosterEditor } from "../roster/index.ts";
import { say } from "../say.ts";
import { attempt } from "../telling.ts";
import { builtIn } from "../work/catalogue.ts";
import { dataOf, includeWords, needed } from "../work/command.ts";
import { files, game, rostersOf } from "../work/current.ts";
import { changeFile, edited, editing, removeFile } from "../work/files.ts";
import { work } from "../work/history.ts";
import { EXTENSIONS, GAME_TITLES, holdsTroops, type OwnFile, type Rules } from "../work/model.ts";
import { open, openExample, SAVED_EXTENSION } from "../work/opening.ts";
import { reading } from "../work/reading.ts";
import { Chooser, Picker, Printed, Problem, Remarks } from "./controls.tsx";
import { Text } from "./Text.tsx";
import { show } from "./view.ts";

const current = () => files.value.find(({ id }) => id === editing.value) ?? rostersOf(game.value)[0] ?? files.value[0];

export function openAndShow(chosen: File[]) {
  attempt(open(chosen).then((isMatch) => isMatch !== undefined && show(isMatch ? "match" : "troops")));
}

export function OpenButton({ label, onOpen }: { label: string; onOpen?: () => void }) {
  return (
    <label class="button">
      {label}
      <input
        type="file"
        multiple
        accept={[...EXTENSIONS, SAVED_EXTENSION].join()}
        onChange={({ currentTarget }) => {
          openAndShow([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
          onOpen?.();
        }}
      />
    </label>
  );
}

function Sources() {
  const { rosters = [], campaigns = [] } = builtIn.value.value ?? {};
  const examples = [
    ...rosters.map((example) => ({ ...example, group: say("files-rosters") })),
    ...campaigns.map((example) => ({ ...example, group: say("files-campaigns") })),
  ].map(({ name, description, group }) => ({ value: name, name, meaning: description, group }));
  return (
    <div class="row middle">
      {current()?.kind !== "roster" && (
        <button class="primary" onClick={() => attempt(newTroop())}>
          {say("files-invent")}
        </button>
      )}
      <OpenButton label={say("files-open")} />
      {examples.length > 0 && (
        <Chooser label={say("files-example")} items={examples} onChoose={(name) => attempt(openExample(name))} />
      )}
    </div>
  );
}

function Actions({ file }: { file: OwnFile }) {
  const { name, bytes, original } = file;
  const assign = (rules: string) =>
    changeFile(file.id, (file) => ({ ...file, rules: (rules || null) as Rules | null }));
  const save = () => (file.kind === "roster" ? attempt(downloadRoster(file)) : download(name, bytes));
  return (
    <div class="row">
      {holdsTroops(file) && (
        <Picker
          label={say("files-used-in")}
          value={file.rules ?? ""}
          choices={{ ...GAME_TITLES, "": say("files-set-aside") }}
          onChange={(rules) => attempt(assign(rules))}
        />
      )}
      <button onClick={save}>{say("files-download")}</button>
      <button aria-label={say("remove", { name })} onClick={() => attempt(removeFile(file))}>
        {say("files-remove")}
      </button>
      {original && (
        <button class="link" onClick={() => download(name.replace(/\.[^.]*$/, "-original$&"), original)}>
          {say("files-original")}
        </button>
      )}
    </div>
  );
}

const checked = reading(
  () => {
    const file = current();
    if (!file) return undefined;
    const rules = holdsTroops(file) && file.rules ? ["--rules", file.rules] : [];
    const others = file.rules ? rostersOf(file.rules).filter((other) => other !== file) : [];
    return needed(work.value, ["check", file.name, ...rules, ...includeWords(others)]);
  },
  async (asked, stop) => asked && call("ask", asked, { stop }),
);

function TextEditor({ file }: { file: OwnFile }) {
  const { value: answer, error, mistakes } = checked.value;
  const write = (text: string) => changeFile(file.id, (file) => edited(file, new TextEncoder().encode(text)), file.id);
  return (
    <>
      <Text
        id="file-text"
        label={file.name}
        file={file.name}
        value={textOf(dataOf(file.bytes))}
        onChange={(text) => attempt(write(text))}
        mistakes={mistakes}
      />
      {!mistakes && <Problem text={error} />}
      {answer && !error && (
        <>
          <h2>{say("files-as-read")}</h2>
          <Remarks {...answer} />
          <Printed text={answer.text.trim()} />
        </>
      )}
    </>
  );
}

export function Files() {
  const file = current();
  return (
    <div class="troops">
      <section class="card files" aria-label={say("view-troops")}>
        <Sources />
        {file ? (
          <>
            <div class="chips">
              {files.value.map(({ id, name, rules }) => (
                <button
                  class={rules === game.value ? undefined : "aside"}
                  aria-pressed={id === file.id}
                  onClick={() => (editing.value = id)}
                >
                  {name}
                </button>
              ))}
            </div>
            <Actions file={file} />
            <button
              class="link to-answers"
              onClick={() => document.querySelector(".troops .questions")?.scrollIntoView()}
            >
              {say("files-to-questions")} ↓
            </button>
            {file.rules !== game.value && holdsTroops(file) && (
              <p class="warning">{say("files-not-in-use", { game: GAME_TITLES[game.value] })}</p>
            )}
            {file.kind === "roster" ? (
              <RosterEditor key={file.id} file={file} />
            ) : (
              <TextEditor key={file.id} file={file} />
            )}
          </>
        ) : (
          <p class="empty">{say("files-none", { game: GAME_TITLES[game.value] })}</p>
        )}
      </section>
      <Questions label={say("files-questions")} set={OF_TROOPS} />
    </div>
  );
}
