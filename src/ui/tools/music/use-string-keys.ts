import { useEffect } from "react";
import { FRETS, fingeringOf } from "#engine/tools/music/shawzin.ts";
import { listening } from "#ui/shared/hooks/listening.ts";
import type { Arranger } from "./song/arranger.ts";

/** By physical key, so that they work with any keyboard layout or input method. */
const FRET_KEYS: Record<string, number | undefined> = {
  KeyA: FRETS.sky,
  KeyS: FRETS.earth,
  KeyD: FRETS.water,
};

/** The arrows are the game's fret keys. They scroll the page unless a recording is running. */
const RECORDING_FRET_KEYS: typeof FRET_KEYS = {
  ...FRET_KEYS,
  ArrowLeft: FRETS.sky,
  ArrowDown: FRETS.earth,
  ArrowRight: FRETS.water,
};

const isTakenElsewhere = ({ target, ctrlKey, metaKey, altKey }: KeyboardEvent) =>
  ctrlKey ||
  metaKey ||
  altKey ||
  (target instanceof Element &&
    target.closest("[role=dialog], select, input:not([type=radio], [type=checkbox])") !== null);

/** Plays the Shawzin from anywhere on the page: 1, 2 and 3 pluck, with whichever frets are held. */
export function useStringKeys({ player, pluck }: Arranger): void {
  useEffect(() => {
    let frets = 0;
    function press(event: KeyboardEvent): void {
      if (isTakenElsewhere(event)) return;
      const fret = (player.state.mode === "recording" ? RECORDING_FRET_KEYS : FRET_KEYS)[
        event.code
      ];
      const string = /^(?:Digit|Numpad)([123])$/.exec(event.code)?.[1];
      if (!fret && !string) return;
      event.preventDefault();
      event.stopPropagation();
      if (fret) frets |= fret;
      else if (!event.repeat) pluck(fingeringOf(frets, Number(string) - 1));
    }
    function release(held: number): void {
      frets &= ~held;
    }
    return listening((signal) => {
      addEventListener("keydown", press, { signal, capture: true });
      addEventListener("keyup", ({ code }) => release(RECORDING_FRET_KEYS[code] ?? 0), { signal });
      addEventListener("blur", () => release(frets), { signal });
    });
  }, [player, pluck]);
}
