import { expect, test } from "vitest";
import { pictureOfShot } from "#engine/combat/crowd/shot-picture.ts";
import { earnedControls } from "#engine/combat/figures/controls.ts";
import { reportFight } from "#engine/combat/simulation/report.ts";
import { build, fight } from "../../helpers/builds.ts";

const pictureOf = (name, mods = [], crowd = "pack") =>
  pictureOfShot(build(name, mods, { scenario: { ...fight(), crowd } }), []);

test("a plain shot strikes one enemy, and punch through the one behind it too", () => {
  expect(pictureOf("Karak")).toMatchObject({
    struck: 1,
    present: 7,
    worth: 1,
    paths: [],
    areas: [],
    ways: [],
  });
  expect(pictureOf("Karak", ["Metal Auger"])).toMatchObject({
    struck: 2,
    worth: 2,
    paths: [{ from: { x: 0, y: 0 }, to: { x: 0, y: 4 }, by: "pierced" }],
    ways: [{ by: "pierced", count: 1 }],
  });
});

test("each hop of the Amprex's chain deals half of the last", () => {
  const { enemies, paths, worth } = pictureOf("Amprex");
  const shares = enemies.map(({ share }) => share).sort((a, b) => b - a);
  expect(shares).toEqual([1, 0.5, 0.25, 0.125, 0, 0, 0]);
  expect(paths.slice(1).map(({ from }) => from)).toEqual(paths.slice(0, -1).map(({ to }) => to));
  expect(worth).toBeCloseTo(1.875);
});

test("an explosion is drawn at its modded radius, and strikes those inside it", () => {
  const [plain, wide] = [[], ["Primed Firestorm"]].map((mods) =>
    pictureOf("Tonkor", mods, "horde"),
  );
  expect(wide.areas).toMatchObject([{ x: 0, y: 0, by: "explosion" }]);
  expect(wide.areas[0].metres / plain.areas[0].metres).toBeCloseTo(1.44);
  for (const { x, y, share } of plain.enemies)
    expect(share > 0).toBe(Math.hypot(x, y) - 0.25 <= plain.areas[0].metres);
});

test("the Ocucor is drawn with the tendrils that its fight keeps up", () => {
  const own = build("Ocucor", ["Hornet Strike"], { scenario: fight("starChart") });
  const [tendrils] = reportFight(own).uptimes;
  for (const count of [1, 4])
    expect(pictureOfShot(own, [{ ...tendrils, meanStacks: count - 0.2 }]).ways).toEqual([
      { by: "tendril", count },
    ]);
});

test("of the grid, only the enemies near the shot are drawn", () => {
  const { enemies, present } = pictureOf("Karak", [], "grid");
  expect([enemies.length, present]).toEqual([22, 361]);
});

test("the fight earns kill stacks but not aiming, and nothing that the player has set", () => {
  const own = (levels) => build("Karak", ["Bladed Rounds"], { scenario: { ...fight(), levels } });
  expect([...earnedControls(own({}))]).toEqual(["onKill"]);
  expect([...earnedControls(own({ onKill: 1 }))]).toEqual([]);
});
