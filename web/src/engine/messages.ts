// What passes between the page's thread and its workers.

import type { Reply, Standing } from "./protocol.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Call {
  kind: "call";
  request: string;
  /** How many other workers fight a study's battles. With none, it fights them itself. */
  fighters: number;
  /** The bytes that its layouts may then take. */
  budget: number;
  /** An empty script's address, which is revoked to stop the study. */
  token: string;
  /** One that is never revoked. If it cannot be found either, the token tells nothing. */
  control: string;
}

export type ToWorker =
  | { kind: "start"; module: WebAssembly.Module }
  | Call
  | { kind: "fought"; fighter: number; results: Bytes }
  | { kind: "stop" }
  | { kind: "fight"; parcel: Bytes; budget: number };

/** `memory` is all that the worker's engine has, in bytes. It never gives any back. */
export type FromWorker =
  | { kind: "standing"; standing: Standing }
  | { kind: "send"; fighter: number; parcel: Bytes }
  | { kind: "reply"; reply: Reply; memory: number }
  | { kind: "fought"; results: Bytes; memory: number }
  | { kind: "failed"; cause: string };
