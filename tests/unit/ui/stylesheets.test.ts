import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const filesOf = (extension) =>
  readdirSync("src/ui", { recursive: true })
    .filter((path) => path.endsWith(extension))
    .map((path) => ({
      path,
      room: path.split(/[\\/]/)[0],
      text: readFileSync(`src/ui/${path}`, "utf8"),
    }));

const components = filesOf(".tsx");
/** The classes that begin a top-level rule, each with its stylesheet's room. */
const styled = filesOf(".css").flatMap(({ room, text }) =>
  [...text.matchAll(/^(?:\.[\w-]+)*\.([\w-]+)/gm)].map(([, name]) => ({ name, room })),
);

/** Set by a library, or put together in the source. */
const INDIRECT = /^(driver|navigation)-/;

test("every styled class is used", () => {
  const words = new Set(components.flatMap(({ text }) => text.split(/[\s"`]+/)));
  expect(styled.filter(({ name }) => !words.has(name) && !INDIRECT.test(name))).toEqual([]);
});

// Each route loads only its own stylesheets, so another feature's may be missing.
test("a component uses the styles of its own room, of game and of shared, and no others", () => {
  const borrowed = components.flatMap(({ path, room, text }) => {
    const allowed = room === "shared" ? [room] : [room, "game", "shared"];
    const names = [...text.matchAll(/className="([^"]+)"/g)].flatMap(([, all]) => all.split(" "));
    return names.flatMap((name) => {
      const rooms = styled.filter((own) => own.name === name).map((own) => own.room);
      return rooms.length === 0 || rooms.some((own) => allowed.includes(own))
        ? []
        : `${path}: ${name}`;
    });
  });
  expect(borrowed).toEqual([]);
});
