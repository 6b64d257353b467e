// The page: its two views, and what is shown over both.

import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { open } from "../files.ts";
import { follow, isFromLink } from "../keeping.ts";
import { trouble } from "../work.ts";
import { Files } from "./Files.tsx";
import { Odds } from "./Odds.tsx";
import { Problem } from "./parts.tsx";
import { Questions } from "./Questions.tsx";
import { Setup } from "./Setup.tsx";
import { Share } from "./Share.tsx";

const VIEWS = ["Battle", "Your troops"] as const;
const view = signal<(typeof VIEWS)[number]>("Battle");

/** Opens the files that are dropped anywhere on the page, and says whether some are on their way. */
function useDrop() {
  const hovering = useSignal(false);
  useEffect(() => {
    const watch = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      hovering.value = event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null);
      if (event.type !== "drop") return;
      view.value = "Your troops";
      void open([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, watch);
  }, []);
  return hovering.value;
}

export function App() {
  const hovering = useDrop();
  return (
    <>
      <header>
        <h1>Balazos</h1>
        <nav aria-label="Views">
          {VIEWS.map((name) => (
            <button aria-current={view.value === name} onClick={() => (view.value = name)}>
              {name}
            </button>
          ))}
        </nav>
        <Share />
      </header>
      {isFromLink && (
        <p class="banner">
          This match came from a link, and is kept only in this tab.
          <button onClick={() => follow()}>Back to my own work</button>
        </p>
      )}
      {trouble.value && (
        <div class="trouble">
          <Problem text={trouble.value} />
          <button onClick={() => (trouble.value = "")}>Close</button>
        </div>
      )}
      <Odds />
      <main>
        <div class="battle" hidden={view.value !== "Battle"}>
          <Setup onEdit={() => (view.value = "Your troops")} />
          <Questions />
        </div>
        {view.value === "Your troops" && <Files />}
      </main>
      <footer>
        An unofficial simulator of <cite>6 Balazos</cite> and <cite>60.000 Balazos</cite>, by José Manuel Ordás
        Miguélez, and of <cite>Ludi Gladiatorum</cite>, from Doors Under Mountain. Nothing that you open or type leaves
        this device.
      </footer>
      {hovering && <div class="drop">Drop a roster or a scenario</div>}
    </>
  );
}
