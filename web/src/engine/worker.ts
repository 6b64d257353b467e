// Answers one call, off the page's thread.

import init, { call } from "../../built/engine.js";
import type { FromWorker, Standing, ToWorker } from "./protocol.ts";

const MILLISECONDS_BETWEEN_NEWS = 100;

const tell = (message: FromWorker) => postMessage(message);

let due = 0;

/** The engine calls this, by name, as it fights. */
function onStanding(json: string) {
  if (performance.now() < due) return;
  const standing = JSON.parse(json) as Standing;
  tell({ standing });
  if (standing.fought) due = performance.now() + MILLISECONDS_BETWEEN_NEWS;
}
Object.assign(globalThis, { onStanding });

onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    await init({ module_or_path: data.module });
    tell(JSON.parse(call(data.request)) as FromWorker);
  } catch (error) {
    tell({ error: `the engine failed: ${String(error)}\nhelp: try a smaller study, or the balazos command` });
  }
};
