/** How the app's script is cut into files. Left alone, the builder would wait for seventy. */
import { resolve } from "node:path";
import { normalizePath, type Rolldown } from "vite";

const SETTINGS = "src/db/preferences/settings.ts";
const TODAY = ["src/ui/app/home/today.tsx", SETTINGS];
const BUILDER = ["src/ui/builder/weapon/builder-page.tsx", SETTINGS];
const HEADER_CLOCK = ["src/ui/world/clocks/mini-clock.tsx", "src/ui/world/reminders/runner.ts"];

/** The graph leads to every icon through one index, so an icon goes by the name that imports it. */
const keyOf = (id: string) => /\/icons\/([\w-]+)\.m?js$/.exec(id)?.[1].replaceAll("-", "") ?? id;
const iconsIn = (code: string) =>
  /\{([^}]+)\} from "lucide-react"/.exec(code)?.[1].toLowerCase().match(/\w+/g) ?? [];

/** Our own modules, and the icons, that the files need before they can run. */
function neededBy(files: string[], graph: Rolldown.ChunkingContext): Set<string> {
  const needed = new Set(files.map((file) => normalizePath(resolve(file))));
  for (const id of needed) {
    const { importedIds = [], code } = graph.getModuleInfo(id) ?? {};
    for (const imported of [...importedIds, ...iconsIn(code ?? "")])
      if (!imported.includes("/node_modules/")) needed.add(imported);
  }
  return needed;
}

/** A chunk of what all the screens need, so that none of them waits for another's own code. */
function sharedBy(name: string, ...screens: string[][]) {
  let needs: Set<string>[] | undefined;
  return {
    name(id: string, graph: Rolldown.ChunkingContext) {
      needs ??= screens.map((files) => neededBy(files, graph));
      return needs.every((needed) => needed.has(keyOf(id))) ? name : null;
    },
  };
}

/** A module and its imports go to the first chunk that wants them. */
export const CHUNKS = [
  { name: "shell", tags: ["$initial" as const] },
  { name: "home", test: /src\/ui\/app\/home\/home-page/ },
  sharedBy("storage", TODAY, BUILDER),
  sharedBy("clocks", TODAY, HEADER_CLOCK),
  sharedBy("today", TODAY),
  // Home's reminders need it, and nothing else of what follows.
  { name: "base64", test: /js-base64/ },
  {
    name: "game",
    test: /src\/ui\/game\/(data\/(load|names|use-game|chosen-names)|labels\/(game|conditions|stats|describe-effects))\.ts/,
  },
  {
    name: "common",
    test: /src\/ui\/shared\/(components|storage|undo)\/|lucide-react/,
  },
  sharedBy("builder", BUILDER),
].map((chunk, index, { length }) => ({ ...chunk, priority: length - index }));
