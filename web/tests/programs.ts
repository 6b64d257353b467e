// What is tested, and a folder to test it in.
//
// PAGE is the page and BALAZOS the command. CHROMIUM, GECKODRIVER and WEBKIT_DRIVER are for those not on the PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { split } from "shlex";

export const PAGE = resolve(process.env.PAGE ?? "balazos.html");
export const ADDRESS = pathToFileURL(PAGE).href;

/** How long a test waits for anything. PATIENCE is in seconds, for a quicker end to one that is failing. */
export const PATIENCE_MILLISECONDS = 1000 * Number(process.env.PATIENCE ?? 240);

/** The program in an environment `variable`, or else the first of these on the PATH. */
export function find(variable: string, ...names: string[]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((at) => join(at, name)));
  return process.env[variable] ?? paths.find(existsSync) ?? assert.fail(`no ${names[0]} on the PATH: set ${variable}`);
}

const folder = mkdtempSync(join(tmpdir(), "balazos-"));
process.on("exit", () => rmSync(folder, { recursive: true, maxRetries: 5 }));

export const inFolder = (name: string) => join(folder, name);

/** Writes a file where the command will find it. */
export function write(name: string, contents: string | Buffer) {
  writeFileSync(inFolder(name), contents);
  return inFolder(name);
}

/** What the command prints for a line such as the page shows. */
export function balazos(line: string) {
  const words = split(line.replace(/^balazos /, ""));
  return execFileSync(process.env.BALAZOS ?? "balazos", words, {
    cwd: folder,
    env: { ...process.env, BALAZOS_LANG: "en" },
    encoding: "utf8",
    stdio: "pipe",
  });
}
