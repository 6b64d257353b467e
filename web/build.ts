// Builds the page: `npm run build -- [--profile NAME] [--out FILE] [--keep-engine]`.

import { execFileSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { brotliCompressSync, constants } from "node:zlib";
import { buildSync, type BuildOptions } from "esbuild";
import { pageNotices } from "./notices.ts";
import { engineSources, stamp } from "./sources.ts";

const TARGET = "wasm32-unknown-unknown";
const here = (path: string) => join(import.meta.dirname, path);

/** Compiles the engine, and leaves it in `built/` with the JavaScript that loads it. */
function buildEngine(profile: string) {
  const sources = engineSources();
  const cargo = (args: string[], env = {}) =>
    execFileSync("cargo", args, {
      cwd: here("."),
      env: { ...process.env, ...env },
      stdio: ["ignore", "pipe", "inherit"],
      encoding: "utf8",
    });
  const flags = [
    "-Ctarget-feature=+simd128",
    // As much as the program has, which the limits on input allow for.
    "-Clink-arg=-zstack-size=8388608",
    // The messages of panics would otherwise name the builder's home.
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`,
  ];
  cargo(["build", "--locked", "--package=balazos-web", `--target=${TARGET}`, `--profile=${profile}`], {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  });
  const metadata = JSON.parse(cargo(["metadata", "--no-deps", "--format-version=1"])) as { target_directory: string };
  const wasm = join(metadata.target_directory, TARGET, profile, "balazos_web.wasm");
  cargo(["run", "--locked", "--package=balazos-bindgen", "--profile=quick", wasm, here("built")]);
  // Browsers unpack only gzip by themselves, which would make the page a third larger.
  const params = { [constants.BROTLI_PARAM_QUALITY]: profile === "web" ? 10 : 1, [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(here("built/engine.br"), brotliCompressSync(readFileSync(here("built/engine_bg.wasm")), { params }));
  writeFileSync(here("built/sources.txt"), sources);
}

function bundle(entry: string, options: BuildOptions = {}) {
  const { outputFiles } = buildSync({
    ...options,
    entryPoints: [here(entry)],
    target: ["chrome110", "firefox115", "safari16.4"],
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

function page() {
  const worker = bundle("src/engine/worker.ts", { alias: { "balazos-engine": here("built/engine_bg.js") } });
  const parts: Record<string, string> = {
    style: `${stamp(readFileSync(here("built/sources.txt"), "utf8"))}\n<style>${bundle("src/style/index.css")}</style>`,
    brotli: readFileSync(new URL(import.meta.resolve("brotli-dec-wasm/web/bg.wasm")), "base64"),
    engine: readFileSync(here("built/engine.br"), "base64"),
    script: `<script id="worker" type="text/plain">${worker}</script>\n<script>${bundle("src/main.tsx")}</script>`,
    licences: pageNotices(TARGET),
  };
  return readFileSync(here("src/page.html"), "utf8").replace(
    /<!-- (\w+) -->/g,
    (all, name: string) => parts[name] ?? all,
  );
}

const { values } = parseArgs({
  options: {
    profile: { type: "string", default: "web" },
    out: { type: "string", default: here("balazos.html") },
    "keep-engine": { type: "boolean" },
  },
});
if (!values["keep-engine"]) buildEngine(values.profile);
writeFileSync(values.out, page());
console.log(`Wrote ${resolve(values.out)}: ${(statSync(values.out).size / 1e6).toFixed(2)} MB`);
