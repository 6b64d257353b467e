// The licence notices of all that is built into the page or the command, made from the lock files.
// `node notices.ts TARGET` prints those of the command. It needs no package, so Node 24 can run it anywhere.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

interface Part {
  name: string;
  /** An SPDX expression. */
  licence: string;
  texts: string[];
}

interface Crate {
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  manifest_path: string;
  source: string | null;
}

const here = (path: string) => join(import.meta.dirname, path);
const read = (path: string) => readFileSync(path, "utf8").replaceAll("\r\n", "\n").trim();
const cargo = (...args: string[]) =>
  execFileSync("cargo", [...args, "--locked"], { cwd: here("."), encoding: "utf8", maxBuffer: 1 << 26 });

/** The licence files of a package. Where it offers a choice with MIT, only that one is needed. */
function textsIn(folder: string, licence: string) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((file) => file.isFile());
  const all = files.map((file) => file.name).filter((name) => /^(un)?licen[cs]e|^copy(ing|right)|^notice/i.test(name));
  const takesMit = !licence.includes("AND") && all.some((name) => /mit/i.test(name));
  const needed = all.filter((name) => !(takesMit && /apache|unlicense|zlib/i.test(name)));
  return needed.sort().map((name) => read(join(folder, name)));
}

/** Some crates are published without their licence's text. */
function standardText({ name, license, authors }: Crate) {
  if (!license || license.includes("AND") || !/\bMIT\b/.test(license)) {
    throw new Error(`${name} has no licence file, and is not simply under the MIT licence`);
  }
  const holders = authors.length > 0 ? authors.join(", ") : `the authors of ${name}`;
  return read(here("../LICENSE-MIT")).replace(/^Copyright.*$/m, `Copyright (c) ${holders}`);
}

/** The crates that are linked into a package of this workspace. */
function crates(root: string, target: string): Part[] {
  const flags = [`--package=${root}`, `--target=${target}`, "--edges=normal,no-proc-macro", "--prefix=none"];
  const lines = cargo("tree", ...flags).split("\n");
  const linked = new Set(lines.map((line) => line.split(" ").slice(0, 2).join(" ")));
  const metadata = cargo("metadata", "--format-version=1", `--filter-platform=${target}`);
  const { packages } = JSON.parse(metadata) as { packages: Crate[] };
  return packages.flatMap((crate) => {
    const name = `${crate.name} v${crate.version}`;
    if (!crate.source || !linked.has(name)) return [];
    const licence = crate.license ?? "see below";
    const texts = textsIn(dirname(crate.manifest_path), licence);
    return { name, licence, texts: texts.length > 0 ? texts : [standardText(crate)] };
  });
}

/** The npm packages that are bundled into the page. */
function bundled(): Part[] {
  const lock = JSON.parse(read(here("package-lock.json"))) as {
    packages: Record<string, { version: string; license?: string; dev?: boolean }>;
  };
  const shipped = Object.entries(lock.packages).filter(([path, { dev }]) => path !== "" && !dev);
  return shipped.map(([path, { version, license = "see below" }]) => {
    const texts = textsIn(here(path), license);
    // This licence's text names no holder, so it is the same for every package.
    if (texts.length === 0 && license === "Apache-2.0") texts.push(read(here("../LICENSE-APACHE")));
    if (texts.length === 0) throw new Error(`${path} has no licence file`);
    return { name: `${path.replace(/.*node_modules\//, "")} v${version}`, licence: license, texts };
  });
}

const kept = (name: string, licence: string, path: string): Part => ({ name, licence, texts: [read(here(path))] });

/** What no lock file lists. */
const always = () => [
  kept("Balazos", "MIT OR Apache-2.0", "../LICENSE-MIT"),
  kept("The DejaVu fonts", "Bitstream-Vera", "../LICENSE-DEJAVU"),
  kept("The Rust standard library", "MIT OR Apache-2.0", "licences/rust.txt"),
];

/** Each text once, under all the parts that it covers. */
function written(parts: Part[]) {
  const covered = new Map<string, string[]>();
  for (const { name, licence, texts } of parts) {
    for (const text of texts) covered.set(text, [...(covered.get(text) ?? []), `${name} (${licence})`]);
  }
  const rule = "=".repeat(80);
  return Array.from(covered, ([text, names]) => [rule, ...names, rule, "", text, ""].join("\n")).join("\n");
}

export function pageNotices(target: string) {
  // brotli-dec-wasm is compiled from these crates, and ships only its own licence.
  const brotli = kept("brotli-decompressor, alloc-stdlib and alloc-no-stdlib", "BSD-3-Clause", "licences/brotli.txt");
  return written([...always(), ...bundled(), brotli, ...crates("balazos-web", target)]);
}

if (process.argv[1] === import.meta.filename) {
  const target = process.argv[2];
  if (!target) throw new Error("give a target, such as x86_64-unknown-linux-gnu");
  console.log(written([...always(), ...crates("balazos", target)]));
}
