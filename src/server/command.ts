#!/usr/bin/env node
/** The `voidsmith` command: its options become the server's environment variables. It runs from bin/. */
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import manifest from "../../package.json" with { type: "json" };

const HELP = `Usage: voidsmith [options]

Serves the Voidsmith app, with its feeds, reminders and accounts.

  -p, --port NUMBER      Port to listen on; 0 takes a free one (default 4173)
      --host ADDRESS     Address to listen on; 0.0.0.0 is all (default 127.0.0.1)
      --data-dir FOLDER  Holds the database and site.json (default ~/.voidsmith)
  -v, --version          Prints the version
  -h, --help             Prints this

The variables PORT, HOST and DATA_DIRECTORY do the same, and an option wins.
The other variables are in docs/hosting.md, in this package.`;

function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: "string", short: "p" },
        host: { type: "string" },
        "data-dir": { type: "string" },
        version: { type: "boolean", short: "v" },
        help: { type: "boolean", short: "h" },
      },
    }).values;
  } catch (error) {
    console.error(`${(error as Error).message}\nFor the options, run: voidsmith --help`);
    return process.exit(2);
  }
}

const options = readOptions();
if (options.help) console.log(HELP);
else if (options.version) console.log(manifest.version);
else {
  const { env } = process;
  env.PORT = options.port || env.PORT || "";
  env.HOST = options.host || env.HOST || "";
  env.DATA_DIRECTORY = options["data-dir"] || env.DATA_DIRECTORY || join(homedir(), ".voidsmith");
  env.SITE_DIRECTORY ||= fileURLToPath(new URL("../dist", import.meta.url));
  await import("./main.ts");
}
