import { MAX_RANK } from "../../card/riven.ts";
import { type Face, PITCH } from "./face.ts";
import type { Panel } from "./panels.ts";
import { cutScaled, type Pixels, pointIn } from "./pixels.ts";

const isLit = (red: number, green: number, blue: number) =>
  blue > 90 && green > red * 1.25 && blue > red * 1.4;

/** The eight pips are centred under the footer and light up from the left. Undefined if none is lit or in view. */
export function rankByPips(picture: Pixels, panel: Panel, { footer }: Face): number | undefined {
  if (footer === undefined) return undefined;
  const { pitch, angle } = panel;
  const centre = pointIn(panel, 0, (footer / PITCH + 2.8) * pitch - panel.height / 2);
  const area = { ...centre, width: pitch * 8, height: pitch * 2.4, angle };
  const { width, data } = cutScaled(picture, area, 20 / pitch);
  const counts = new Array<number>(width).fill(0);
  for (let at = 0; at < data.length; at += 4)
    if (isLit(data[at], data[at + 1], data[at + 2])) counts[(at / 4) % width]++;
  const [first, last] = [
    counts.findIndex((lit) => lit > 2),
    counts.findLastIndex((lit) => lit > 2),
  ];
  const half = width / 2 - first;
  if (first < 0 || half < width * 0.2) return undefined;
  const rank = Math.round((MAX_RANK * (last + 1 - first)) / (half * 2));
  // A slightly misplaced centre makes a full row look one short.
  return rank > 0 && rank <= MAX_RANK && rank !== MAX_RANK - 1 ? rank : undefined;
}
