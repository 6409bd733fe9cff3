import { fretNames } from "./labels.ts";

/** The `data-frets` that gives an element its frets' colour. */
export function fretColour(frets: number): string {
  const [first = "none", second] = fretNames(frets);
  return second ? "chord" : first;
}

/** Each fret as the arrow key that holds it in the game, and a ring for none. */
export const FretMark = ({ frets }: { frets: number }) => (
  <span className="fret-mark" aria-hidden>
    {fretNames(frets).map((name) => (
      <i key={name} className={name} />
    ))}
  </span>
);
