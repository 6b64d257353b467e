// The page: its views, and what is shown over all of them.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { adopt } from "../keeping/links.ts";
import { isUnkept, keeping } from "../keeping/store.ts";
import { apply } from "../match/editing.ts";
import { Setup } from "../match/Setup.tsx";
import { Odds } from "../questions/Odds.tsx";
import { OF_MATCH } from "../questions/of-match.ts";
import { Questions } from "../questions/Questions.tsx";
import { chooseLanguage, language, LANGUAGES, say } from "../say.ts";
import { attempt } from "../telling.ts";
import { game, match } from "../work/current.ts";
import { canRedo, canUndo, changeQuietly, redo, undo } from "../work/history.ts";
import { inGame } from "../work/matches.ts";
import { OWN } from "../work/model.ts";
import { UNSENT } from "./controls.tsx";
import { Files, openAndShow } from "./Files.tsx";
import { Notices } from "./Notices.tsx";
import { saveAll, Share } from "./Share.tsx";
import { show, view, VIEWS } from "./view.ts";

/** Opens the files that are dropped anywhere on the page, and says whether some are on their way. */
function useDrop() {
  const hovering = useSignal(false);
  useEffect(() => {
    const watch = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      hovering.value = event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null);
      if (event.type === "drop") openAndShow([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, watch);
  }, []);
  return hovering.value;
}

/** A box whose text is not yet part of the work keeps the browser's own undo. */
function undoByKeys(event: KeyboardEvent) {
  const key = event.key.toLowerCase();
  const isOwn = event.target instanceof Element && event.target.closest(`dialog, .questions :read-write, ${UNSENT}`);
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isOwn || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  attempt(key === "y" || event.shiftKey ? redo() : undo());
}

function warnOfLoss(event: BeforeUnloadEvent) {
  if (isUnkept() || document.querySelector(UNSENT)) event.preventDefault();
}

const Arrow = ({ isFlipped = false }) => (
  <svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true" style={{ scale: isFlipped ? "-1 1" : undefined }}>
    <path d="M7 3 3 7l4 4M3 7h9a4.5 4.5 0 0 1 0 9H8" fill="none" stroke="currentColor" stroke-width="1.8" />
  </svg>
);

function Header() {
  const other = language.value === "en" ? "es" : "en";
  return (
    <header>
      <h1>Balazos</h1>
      <nav aria-label={say("views")}>
        {VIEWS.map((name) => (
          <button class={`to-${name}`} aria-current={view.value === name} onClick={() => show(name)}>
            {say(`view-${name}`)}
          </button>
        ))}
      </nav>
      <div class="tools">
        <button
          class="icon"
          aria-label={say("undo")}
          title={say("undo")}
          disabled={!canUndo.value}
          onClick={() => attempt(undo())}
        >
          <Arrow />
        </button>
        <button
          class="icon"
          aria-label={say("redo")}
          title={say("redo")}
          disabled={!canRedo.value}
          onClick={() => attempt(redo())}
        >
          <Arrow isFlipped />
        </button>
        <Share />
        <button
          lang={other}
          aria-label={LANGUAGES[other]}
          title={LANGUAGES[other]}
          onClick={() => chooseLanguage(other)}
        >
          {other.toUpperCase()}
        </button>
      </div>
    </header>
  );
}

function Banners() {
  return (
    <>
      {keeping.value === "failed" && (
        <div class="banner trouble" role="alert">
          <p>{say("work-failed")}</p>
          <button onClick={saveAll}>{say("work-save")}</button>
        </div>
      )}
      {match.value.folder !== OWN && (
        <div class="banner">
          <p>{say("link-banner")}</p>
          <button onClick={() => apply(adopt)}>{say("link-adopt")}</button>
          <button onClick={() => attempt(changeQuietly((work) => inGame(work, game.value)))}>
            {say("link-leave")}
          </button>
        </div>
      )}
    </>
  );
}

export function App() {
  const hovering = useDrop();
  useEffect(() => {
    addEventListener("keydown", undoByKeys);
    addEventListener("beforeunload", warnOfLoss);
  }, []);
  return (
    <>
      <Header />
      <Banners />
      <Odds />
      <main data-view={view.value}>
        <div class="battle" hidden={view.value === "troops"}>
          <Setup />
          <Questions label={say("view-questions")} set={OF_MATCH} />
        </div>
        {view.value === "troops" && <Files />}
      </main>
      <footer data-keeping={keeping.value}>{say("footer")}</footer>
      <Notices />
      {hovering && <div class="drop">{say("drop")}</div>}
    </>
  );
}
