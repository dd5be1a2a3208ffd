// Writes assets/licences.txt, which the credits show: every crate in Cargo.lock, by licence.
import { execSync } from "node:child_process";
import fs from "node:fs";

const { packages } = JSON.parse(execSync("cargo metadata --locked --all-features --format-version 1", { maxBuffer: 1 << 26 }));
/** @type {Map<string, Set<string>>} */
const crates = new Map();
for (const { name, license } of packages.filter((crate) => crate.name !== "cubefall")) {
  const stated = license ?? "No licence in its manifest";
  const licence = stated.includes("AND") ? stated : stated.split(/\s*\/\s*| OR /).sort().join(" or ");
  crates.set(licence, (crates.get(licence) ?? new Set()).add(name));
}
const lines = [...crates].sort(([, a], [, b]) => b.size - a.size).map(([licence, names]) => `${licence}: ${[...names].join(" ")}\n`);
fs.writeFileSync("assets/licences.txt", lines.join(""));
