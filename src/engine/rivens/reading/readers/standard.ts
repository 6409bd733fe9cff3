import { sum } from "#engine/shared/numbers.ts";
import { cutScaled, scaledArea, wholeOf } from "../picture/pixels.ts";
import { brightness, type Plane, planeOf, quantile } from "../picture/plane.ts";
import { byBrightness, byContrast, byHue } from "../picture/preparations.ts";
import { findStatLines } from "../printed/stat-lines.ts";
import { isVeiled } from "../text/read-text.ts";
import type { Lexicon } from "../words/lexicon.ts";
import { tidy } from "../words/tidy.ts";
import { type TextBox, textOf } from "./boxes.ts";
import { merged } from "./merged-rows.ts";
import { LANGUAGE_MODELS, type LanguageReader, type Reader } from "./reader.ts";

export type Model = "eng" | "chi_sim" | "chi_tra" | (typeof LANGUAGE_MODELS)[LanguageReader];

/** Gives one box for each row. */
export type Tesseract = (paper: Plane, model: Model) => Promise<TextBox[]>;

const SEARCH_SIDE = 1000;

/** With a `language`, its model takes the place of the Chinese ones, or of the English one too if it has Latin letters. */
export function standardReader(
  lexicon: Lexicon,
  tesseract: Tesseract,
  language?: LanguageReader,
): Reader {
  const own = language && LANGUAGE_MODELS[language];
  const isEastern = !own || own === "jpn" || own === "kor";
  const labelsOf = (rows: TextBox[]) =>
    findStatLines(lexicon, tidy(textOf(rows))).map(({ labels }) => labels[0]);
  const fit = (rows: TextBox[]) => sum(labelsOf(rows).map(({ share }) => Math.max(0, share)));

  /** A Chinese card names factions in Latin letters too. */
  function isLatin(rows: TextBox[]): boolean {
    const labels = labelsOf(rows).filter(({ share, stat, score }) =>
      stat.unit === "multiplier" ? score > 9 : share > 0.7 && score > 3,
    );
    return labels.length >= 2 || isVeiled(lexicon, textOf(rows));
  }

  async function readIn(paper: Plane, model: Model) {
    return { model, rows: await tesseract(paper, model) };
  }

  /** Reads in Simplified, and in Traditional if that matches the labels better. */
  async function readChinese(paper: Plane) {
    const simplified = await readIn(paper, "chi_sim");
    if (fit(simplified.rows) >= labelsOf(simplified.rows).length * 0.75) return simplified;
    const traditional = await readIn(paper, "chi_tra");
    return fit(traditional.rows) > fit(simplified.rows) ? traditional : simplified;
  }

  /** `known` is the model that has already fitted this card. */
  async function read(paper: Plane, known?: Model): Promise<{ known?: Model; rows: TextBox[] }> {
    if (!isEastern) return { rows: await tesseract(paper, own) };
    const latin = await tesseract(paper, "eng");
    if (known === "eng" || (!known && isLatin(latin))) return { known: "eng", rows: latin };
    // Any model reads digits, so without them there is no card.
    if (!known && !/\d\d/.test(textOf(latin))) return { rows: latin };
    const chosen = known ?? own;
    const { model, rows } = await (chosen ? readIn(paper, chosen) : readChinese(paper));
    const both = rows.map((row) => merged(lexicon, row, latin));
    return { known: fit(both) > 1.5 ? model : known, rows: fit(latin) > fit(both) ? latin : both };
  }

  return {
    language,

    async *passesOver(face) {
      let known: Model | undefined;
      for (const prepare of [byBrightness, byContrast, byHue]) {
        const pass = await read(planeOf(prepare(face), brightness), known);
        known = pass.known;
        yield pass.rows;
      }
    },

    async readSheet(sheet) {
      const { rows } = await read(planeOf(sheet, brightness));
      return sheet.rows.map(({ y, height }) => ({
        text: textOf(rows.filter((row) => Math.abs(row.y - y) < height / 2)).replace(/\n/g, " "),
      }));
    },

    async search(picture) {
      const scale = Math.min(2, SEARCH_SIDE / Math.max(picture.width, picture.height));
      const plane = planeOf(cutScaled(picture, wholeOf(picture), scale), brightness);
      const isDark = quantile(plane.values, 0.5) < 128;
      const values = isDark ? plane.values.map((value) => 255 - value) : plane.values;
      const rows = await tesseract({ ...plane, values }, "eng");
      return rows.map((row) => scaledArea(row, 1 / scale));
    },
  };
}
