// The match: which one it is, its forces, table and mission, and its text.

import { signal } from "@preact/signals";
import { download } from "../bytes.ts";
import { Refused } from "../engine/client.ts";
import { say } from "../say.ts";
import { attempt, tell } from "../telling.ts";
import { NumberBox, Picker, Remarks, TextBox } from "../ui/controls.tsx";
import { plainly, Text } from "../ui/Text.tsx";
import { showFile } from "../ui/view.ts";
import { game, match, matchIn } from "../work/current.ts";
import { canUndo, changeQuietly, undo, work, type Change } from "../work/history.ts";
import { inGame, withFreshMatch, withMatch, withoutMatch } from "../work/matches.ts";
import { GAME_TITLES, MATCH_FILE, newId, OWN, type Match, type Rules, type Work } from "../work/model.ts";
import { openScenario, withFreeName } from "../work/opening.ts";
import { amend, apply, set, setText } from "./editing.ts";
import { Force } from "./Force.tsx";
import { SIDES } from "./protocol.ts";
import { fileAtFault, outline, refusal, scenarios, written } from "./reading.ts";
import { Table } from "./Table.tsx";
import { textAt } from "./written.ts";

const isTextOpen = signal(false);

const turn = (make: Change) => attempt(changeQuietly(make));

/** Two matches may have one name, and are then told apart by a number. */
function choicesOf(matches: Match[], all: Match[]) {
  const label = (match: Match) => {
    const place = all.filter(({ name }) => name === match.name).indexOf(match);
    return place > 0 ? `${match.name} (${place + 1})` : match.name;
  };
  return Object.fromEntries(matches.map((match) => [`match ${match.id}`, label(match)]));
}

function MatchPicker() {
  const { matches } = work.value;
  const all = (matches.includes(match.value) ? matches : [...matches, match.value]).filter(
    ({ rules }) => rules === game.value,
  );
  const builtIn = (scenarios.value.value ?? []).filter(({ rules }) => rules === game.value);
  const choose = (value: string) => {
    const scenario = builtIn.find(({ name }) => name === value);
    if (scenario) return attempt(openScenario(scenario.text));
    turn((work) => withMatch(work, work.matches.find(({ id }) => `match ${id}` === value) ?? matchIn(work)));
  };
  const isOwn = ({ folder }: Match) => folder === OWN;
  return (
    <Picker
      label={say("match")}
      value={`match ${match.value.id}`}
      groups={[
        [say("match-own"), choicesOf(all.filter(isOwn), all)],
        [
          say("match-from-links"),
          choicesOf(
            all.filter((match) => !isOwn(match)),
            all,
          ),
        ],
        [say("match-built-in"), Object.fromEntries(builtIn.map(({ name, title }) => [name, title]))],
      ]}
      onChange={choose}
    />
  );
}

async function withCopy(work: Work) {
  const kept = await amend({})(work);
  const copied = withMatch(kept, { ...matchIn(kept), id: newId(), file: MATCH_FILE });
  // A text that is not TOML cannot be given another name.
  return withFreeName(copied).catch(() => copied);
}

function removeMatch(work: Work) {
  tell(say("removed", { name: matchIn(work).name }), { canUndo: true });
  return withoutMatch(withMatch(work, matchIn(work)), matchIn(work));
}

function Choice() {
  return (
    <section class="card" aria-label={say("match")}>
      <div class="row">
        <Picker
          label={say("match-game")}
          value={game.value}
          choices={GAME_TITLES}
          onChange={(rules) => turn((work) => inGame(work, rules as Rules))}
        />
        <MatchPicker />
      </div>
      <p class="hint">{textAt(written.value, "description") ?? say("match-hint")}</p>
      <div class="row middle">
        <TextBox
          bare
          whenDone
          label={say("match-name")}
          value={match.value.name}
          onChange={(name) => name.trim() && apply(set(["name"], name.trim()))}
        />
        <button class="link" onClick={() => turn((work) => withFreshMatch(work, game.value))}>
          {say("match-new")}
        </button>
        <button class="link" onClick={() => apply(withCopy)}>
          {say("match-copy")}
        </button>
        <button class="link" disabled={match.value.untouched} onClick={() => apply(removeMatch)}>
          {say("match-remove")}
        </button>
      </div>
    </section>
  );
}

function Mistake() {
  if (!refusal.value) return null;
  const file = fileAtFault.value;
  const showText = () => {
    isTextOpen.value = true;
    requestAnimationFrame(() => document.getElementById("match-text")?.focus());
  };
  return (
    <div class="problem stack mistake" role="alert">
      <p>{plainly(refusal.value, match.value.file)}</p>
      <div class="row">
        {canUndo.value && <button onClick={() => attempt(undo())}>{say("match-undo")}</button>}
        {file ? (
          <button onClick={() => showFile(file)}>{say("match-show-file", { name: file.name })}</button>
        ) : (
          <button onClick={showText}>{say("match-show-text")}</button>
        )}
      </div>
    </div>
  );
}

function MatchText() {
  const { id, name, file, text, seed } = match.value;
  const saved = file === MATCH_FILE ? `${name}.toml` : file;
  return (
    <details class="card" open={isTextOpen.value} onToggle={(event) => (isTextOpen.value = event.currentTarget.open)}>
      <summary>{say("match-text-and-dice")}</summary>
      <div class="stack">
        <p class="hint">{say("match-text-hint")}</p>
        <Text
          id="match-text"
          label={say("match-text")}
          file={file}
          value={text}
          onChange={(text) => apply(setText(text), `text ${id}`)}
          mistakes={refusal.value instanceof Refused ? refusal.value.mistakes : undefined}
        />
        <div class="row">
          <NumberBox label={say("match-seed")} value={seed} onChange={(seed) => apply(amend({ seed }), "seed")} />
          <button onClick={() => download(saved, new TextEncoder().encode(text))}>{say("match-download")}</button>
        </div>
      </div>
    </details>
  );
}

export function Setup() {
  return (
    <div class="setup stack">
      <Choice />
      {written.value && (
        <div class="stack" key={match.value.id}>
          {SIDES.map((side) => (
            <Force side={side} />
          ))}
          <Table />
        </div>
      )}
      {outline.value && <Remarks {...outline.value} />}
      <MatchText />
      {!isTextOpen.value && <Mistake />}
    </div>
  );
}
