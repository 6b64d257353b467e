// The ways in which a call can end with no value.

import type { Diagnostic } from "./protocol.ts";

/** It was dropped, or interrupted before there was anything to report. */
export class Stopped extends Error {}

/** The engine's own error, in the language of the call. */
export class Refused extends Error {
  constructor(
    message: string,
    readonly mistakes: Diagnostic[],
  ) {
    super(message);
  }
}

/** The engine crashed, most likely for lack of memory. The message is the browser's. */
export class Failed extends Error {}

/** This browser cannot run the engine at all. The message is the browser's. */
export class Unsupported extends Error {}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
