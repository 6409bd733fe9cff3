import type { TextBox } from "../boxes.ts";
import type { Face } from "../picture/face.ts";
import type { Pixels } from "../picture/pixels.ts";

export const READER_IDS = ["standard", "precise"] as const;

export type ReaderId = (typeof READER_IDS)[number];

export interface Reader {
  /** Reads the face again and again, prepared differently each time. A pass runs only when it is asked for. */
  passesOver(face: Face): AsyncIterable<TextBox[]>;
  /** All the text of a picture in which no card's panel was found. */
  search(picture: Pixels): Promise<TextBox[]>;
}
