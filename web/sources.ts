// A hash of all that the page is built from, which the build writes into it.
// `npx tsx sources.ts` fails if the committed page has another.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";

const inRepository = (path: string) => join(import.meta.dirname, "..", path);

const ENGINE = ["Cargo.lock", "Cargo.toml", "build.rs", "configs", "locales", "src", "web/bindgen", "web/engine"];
const APP = [
  "LICENSE-APACHE",
  "LICENSE-DEJAVU",
  "LICENSE-MIT",
  "web/build.ts",
  "web/licences",
  "web/locales",
  "web/notices.ts",
  "web/package-lock.json",
  "web/src",
  "web/tsconfig.json",
];
/** Within a folder, only these count, so that what an editor or a system leaves there does not. */
const SOURCE = /(^|\/)[^./][^/]*\.(css|csv|ftl|html|js|rs|toml|tsx?|txt)$/;
const TEST = /(^|[/_])tests(\/|\.rs$)/;
const PROGRAM_ONLY = /^src\/(bench\/|cli\/|main\.rs$)/;

function filesOf(path: string) {
  if (statSync(inRepository(path)).isFile()) return [path];
  const within = readdirSync(inRepository(path), { recursive: true, encoding: "utf8" });
  return within
    .map((file) => `${path}/${file.replaceAll(sep, "/")}`)
    .filter((file) => SOURCE.test(file) && !TEST.test(file) && !PROGRAM_ONLY.test(file));
}

/** Without a Rust file's own tests, which come last. */
function codeOf(file: string) {
  const text = readFileSync(inRepository(file), "utf8").replaceAll("\r\n", "\n");
  return text.split("\n#[cfg(test)]\nmod tests {")[0];
}

function hash(paths: string[]) {
  const files = paths.flatMap(filesOf).sort();
  const all = JSON.stringify(files.map((file) => [file, codeOf(file)]));
  return createHash("sha256").update(all).digest("hex").slice(0, 16);
}

export const engineSources = () => hash(ENGINE);

/** The engine may have been built before the rest, so its hash is given. */
export const stamp = (engine: string) => `<meta name="sources" content="engine ${engine}, app ${hash(APP)}" />`;

if (process.argv[1] === import.meta.filename) {
  const page = readFileSync(inRepository("web/balazos.html"), "utf8");
  const engine = engineSources();
  if (!page.includes(stamp(engine))) {
    const build = page.includes(`engine ${engine}`) ? "npm run build -- --keep-engine" : "npm run build";
    console.error(`web/balazos.html was not built from these sources. In web/, run: ${build}`);
    process.exitCode = 1;
  }
}
