// Takes the app's place in the built page, so that tests can reach the engine with no control in between.

import { call, CORES, messageOf, speak, type Controls } from "../src/engine/client.ts";
import type { Command, Language, Standing } from "../src/engine/protocol.ts";

export interface Asking extends Command {
  language?: Language;
  /** Which signal is given, as soon as battles have been fought. */
  end?: "interrupt" | "stop";
}

export interface Asked {
  json?: string;
  partial?: boolean;
  files?: string[];
  error?: string;
  standing?: Standing;
  cores: number;
  /** How many workers have been started since the page was opened. */
  workers: number;
}

let workers = 0;
globalThis.Worker = class extends Worker {
  constructor(source: string | URL) {
    super(source);
    workers++;
  }
};

async function ask({ language = "en", end, ...command }: Asking): Promise<Asked> {
  const ending = new AbortController();
  let standing: Standing | undefined;
  const controls: Controls = {
    ...(end && { [end]: ending.signal }),
    onStanding(news) {
      standing = news;
      if (news.fought > 0) ending.abort();
    },
  };
  speak(language);
  const outcome = await call("ask", command, controls).then(
    ({ json, partial, files }) => ({ json, partial, files: Object.keys(files) }),
    (error: Error) => ({ error: `${error.constructor.name}: ${messageOf(error)}` }),
  );
  return { ...outcome, standing, cores: CORES, workers };
}

Object.assign(globalThis, { ask });
