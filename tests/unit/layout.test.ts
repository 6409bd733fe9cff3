/** The rules of docs/architecture.md that the linter cannot see, since they span many files. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";

const MOST_FOLDERS = 12;
/** The files that the docs' recipes tell the reader to create. */
const MADE_BY_RECIPES = /favourites|notes\.ts/;
const GENERATED = /generated|\.gen\./;

const entriesIn = (root) =>
  readdirSync(root, { recursive: true, withFileTypes: true })
    .map((entry) => ({ path: join(entry.parentPath, entry.name), isFolder: entry.isDirectory() }))
    .filter(({ path }) => !GENERATED.test(path));
const foldersIn = (root) => entriesIn(root).flatMap(({ path, isFolder }) => (isFolder ? path : []));
const filesIn = (root, name) =>
  entriesIn(root).flatMap(({ path }) => (name.test(path) ? path : []));
const matchesIn = (file, pattern) =>
  Array.from(readFileSync(file, "utf8").matchAll(pattern), ([, found]) => found);

/** Types, stylesheets and lazy imports count too. */
const importsOf = (file) =>
  matchesIn(file, /(?:from |import |import\()"([.#][^"]+)"/g).map((path) =>
    path.startsWith("#") ? `src/${path.slice(1)}` : join(dirname(file), path),
  );

/** The two neighbouring folders that an import crosses. A folder's own files count as one more. */
function crossing(file, imported) {
  const [from, to] = [file, imported].map((path) => [...dirname(path).split("/"), "*"]);
  const depth = from.findIndex((name, index) => name !== to[index]);
  return depth < 0 ? [] : [[from, to].map((names) => names.slice(0, depth + 1).join("/"))];
}

/** Removes crossings that start or end a chain, until only cycles are left. */
function inCycles(crossings) {
  const [starts, ends] = [0, 1].map((end) => new Set(crossings.map((pair) => pair[end])));
  const left = crossings.filter(([from, to]) => ends.has(from) && starts.has(to));
  return left.length === crossings.length ? left : inCycles(left);
}

test("no folder has more than a dozen folders", () => {
  const parents = ["src", "scripts", "tests"].flatMap(foldersIn).map((folder) => dirname(folder));
  const isCrowded = (parent) => parents.filter((own) => own === parent).length > MOST_FOLDERS;
  expect([...new Set(parents)].filter(isCrowded)).toEqual([]);
});

test("no folders import each other in a cycle", () => {
  const crossings = filesIn("src", /\.tsx?$/).flatMap((file) =>
    importsOf(file).flatMap((path) => (GENERATED.test(path) ? [] : crossing(file, path))),
  );
  expect(crossings).toContainEqual(["src/engine/combat", "src/engine/model"]);
  expect([...new Set(inCycles(crossings).map((pair) => pair.join(" → ")))]).toEqual([]);
});

test.each([
  ["tests/unit", ["src", "."]],
  ["tests/browser", ["src/ui"]],
])("the folders of %s mirror the source", (root, sources) => {
  const isMirror = (folder) =>
    sources.some((source) => existsSync(join(source, relative(root, folder))));
  expect(
    foldersIn(root).filter((folder) => !isMirror(folder) && !folder.endsWith("/helpers")),
  ).toEqual([]);
});

test("every file that the docs link to or name exists", () => {
  const sources = ["src", "scripts", "tests", "data", "public"].flatMap(entriesIn);
  const pages = ["README.md", ...filesIn("docs", /\.md$/), ...filesIn("src", /\.md$/)];
  const missing = pages.flatMap((page) =>
    [
      ...matchesIn(page, /\]\((?!https?:)([^)#]+)/g).filter(
        (link) => !existsSync(join(dirname(page), link)),
      ),
      ...matchesIn(
        page,
        /`((?:src|scripts|tests|engine|ui|db|workers)\/[\w./-]*\w|[\w/-]+\.tsx?)\/?`/g,
      ).filter(
        (name) => !existsSync(name) && !sources.some(({ path }) => path.endsWith(`/${name}`)),
      ),
    ].map((name) => `${page}: ${name}`),
  );
  expect(missing.filter((name) => !MADE_BY_RECIPES.test(name))).toEqual([]);
});
