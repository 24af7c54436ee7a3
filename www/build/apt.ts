import { spawnSync } from "node:child_process";

export function succeeds(program: string, ...options: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(program, options, { stdio: "inherit", env }).status === 0;
}

/** Tells whether the packages were installed. It does not try unless it is root, as in a container. */
export function installWithApt(...packages: string[]): boolean {
  if (process.getuid?.() !== 0 || spawnSync("apt-get", ["--version"]).status !== 0) return false;
  console.log(`Installing with apt: ${packages.join(", ")}`);
  // One unreachable source fails the update, though the others may well have the package.
  succeeds("apt-get", "update");
  return succeeds("apt-get", "install", "--yes", "--no-install-recommends", ...packages);
}
