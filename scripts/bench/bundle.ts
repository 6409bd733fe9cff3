import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

/** Bundles a script as the app's workers are, and returns the path. The TypeScript loader would add its own time and memory. */
export async function bundled(script: URL): Promise<string> {
  const name = basename(script.pathname, ".ts");
  const outDir = `.cache/${name}`;
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: { ssr: fileURLToPath(script), outDir },
  });
  return `./${outDir}/${name}.js`;
}
