/**
 * npm runs this before it packs the project, for `npm pack` or for an install from git, and also
 * after every install in a checkout, where `npm start` and `npm test` do their own building.
 * Plain JavaScript, since nothing may be installed yet.
 */
import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";

const { env } = process;
const isGlobal = env.npm_config_global === "true" || env.npm_config_location === "global";
const isInCheckout = realpathSync(env.npm_config_local_prefix ?? ".") === realpathSync(".");

/** Its output goes to stderr, since `npm pack` answers on stdout. */
function npm(...words) {
  const { status } = spawnSync(
    process.execPath,
    [env.npm_execpath, ...words, "--global=false", "--location=project", "--dry-run=false"],
    { env: { ...env, BASE_PATH: "" }, stdio: ["ignore", 2, 2] },
  );
  if (status !== 0) process.exit(status ?? 1);
}

// npm would link its temporary clone into the global folder, delete the clone, and report success.
if (isGlobal && env._PACOTE_NO_PREPARE_ && env.npm_config_install_links !== "true") {
  console.error("A global install from git needs: npm install --global --install-links URL");
  process.exit(1);
}

if (isGlobal || !isInCheckout || ["pack", "publish"].includes(env.npm_command)) {
  if (!existsSync("node_modules/vite"))
    npm("ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund");
  npm("run", "build");
  npm("run", "build:command");
}
