import { existsSync } from "node:fs";
import { startServer } from "./server.ts";
import { readConfig } from "./shared/config.ts";

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const config = readConfig(process.env);
if (!config.ok) fail(config.problem);
if (!existsSync(config.value.SITE_DIRECTORY))
  fail("There is no build to serve. Run: npm run build");

const server = await startServer(config.value).catch((error: NodeJS.ErrnoException) =>
  fail(
    error.code === "EADDRINUSE"
      ? `Port ${config.value.PORT} is in use. Choose another.`
      : error.message,
  ),
);

// The handlers stay, since Ctrl+C reaches this process twice: from the terminal and from npm.
const askedToStop = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
console.log(`Voidsmith is at ${server.url}/`);

await askedToStop;
await server.stop();
process.exit(0);
