import type { Face } from "../picture/face.ts";
import type { Pixels } from "../picture/pixels.ts";
import type { Sheet } from "../picture/sheet.ts";
import type { GameLanguage } from "../words/lexicon.ts";
import type { TextBox } from "./boxes.ts";

/** Both read Latin letters and Chinese. */
export const MAIN_READERS = ["standard", "precise"] as const;

/** Tesseract's model for each game language that has a reader of its own. */
export const LANGUAGE_MODELS = { de: "deu", es: "spa", fr: "fra", ja: "jpn", ko: "kor" } as const;

export type MainReader = (typeof MAIN_READERS)[number];
export type LanguageReader = keyof typeof LANGUAGE_MODELS;
export type ReaderId = MainReader | LanguageReader;

export const LANGUAGE_READERS = Object.keys(LANGUAGE_MODELS) as LanguageReader[];
export const READER_IDS: ReaderId[] = [...MAIN_READERS, ...LANGUAGE_READERS];

export const isLanguageReader = (id?: ReaderId | GameLanguage): id is LanguageReader =>
  id !== undefined && id in LANGUAGE_MODELS;

/** Those that the main readers were made for. */
export const isMainLanguage = (language?: GameLanguage) =>
  language === "en" || language === "zh" || language === "tc";

export type RowText = Pick<TextBox, "text" | "isUnsure">;

export interface Reader {
  /** Undefined for a main reader. */
  language?: LanguageReader;
  /** Reads the face again and again, prepared differently each time. A pass runs only when it is asked for. */
  passesOver(face: Face): AsyncIterable<TextBox[]>;
  /** The text of each of a sheet's rows, in their order. */
  readSheet(sheet: Sheet): Promise<RowText[]>;
  /** All the text of a picture in which no card's panel was found. */
  search(picture: Pixels): Promise<TextBox[]>;
}
