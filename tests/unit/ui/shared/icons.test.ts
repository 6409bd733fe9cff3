import { expect, test } from "vitest";
import { POLARITIES, WEAPON_CATEGORIES } from "#engine/model/catalogue/types.ts";
import { DAMAGE_TYPES } from "#engine/model/effects/damage-types.ts";
import { glyphFor, UNKNOWN_GLYPH } from "#ui/shared/icons/glyphs.ts";

test("each damage type, polarity and weapon category has its own icon, aliases ignore case, and an unknown name gets the default", () => {
  const glyphs = [...DAMAGE_TYPES, ...POLARITIES, ...WEAPON_CATEGORIES].map(glyphFor);
  expect(new Set([...glyphs, UNKNOWN_GLYPH]).size).toBe(glyphs.length + 1);
  expect(
    [
      "O",
      "r",
      "-",
      "y",
      "t",
      "d",
      "=",
      "w",
      "Infestation",
      "corrupted",
      "PRIME",
      "fissure",
      "vaulted",
    ].map(glyphFor),
  ).toEqual(
    [
      "koneksi",
      "madurai",
      "naramon",
      "penjaga",
      "unairu",
      "vazarin",
      "zenurik",
      "umbra",
      "infested",
      "orokin",
      "orokin",
      "void",
      "void",
    ].map(glyphFor),
  );
  expect(["nope", "constructor"].map(glyphFor)).toEqual([UNKNOWN_GLYPH, UNKNOWN_GLYPH]);
});
