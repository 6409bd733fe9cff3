/** Has the browser fetch and compile a screen's script while the page's thread is still busy with the shell. */
import type { HtmlTagDescriptor, Plugin, Rolldown } from "vite";

/** Most of their functions run before the first frame. */
const COMPILED_AT_ONCE = [
  "index",
  "storage",
  "home",
  "clocks",
  "today",
  "game",
  "common",
  "builder",
];

/** The screens that players open the app on. `path` is a pattern for the address below the base. */
const SCREENS = [
  { path: "$", chunks: ["routes", "today"] },
  { path: "weapon/.", chunks: ["weapon._"] },
];

/** The chunks with these names, all that they import, and their styles. */
function filesOf(names: string[], bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const needed = new Set(chunks.filter(({ name }) => names.includes(name)));
  if (needed.size !== names.length) throw new Error(`Not one chunk for each of ${names}`);
  for (const { imports } of needed)
    for (const chunk of chunks)
      if (imports.includes(chunk.fileName) && !chunk.isEntry) needed.add(chunk);
  return [...needed].flatMap(({ fileName, viteMetadata }) => [
    fileName,
    ...(viteMetadata?.importedCss ?? []),
  ]);
}

export const quickStart = (base: string): Plugin => ({
  name: "voidsmith:quick-start",
  apply: "build",
  // `start-check.js` preloads the files of the one that matches.
  transformIndexHtml: (_, { bundle = {} }) =>
    SCREENS.map(
      ({ path, chunks }): HtmlTagDescriptor => ({
        tag: "meta",
        attrs: {
          name: "preload",
          "data-path": `^${base}${path}`,
          content: filesOf(chunks, bundle)
            .map((file) => base + file)
            .join(" "),
        },
        injectTo: "head",
      }),
    ),
  generateBundle: {
    // V8 reads the hint only on the first line, where Vite puts a list of its own.
    order: "post",
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === "chunk" && COMPILED_AT_ONCE.includes(file.name))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
});
