import { glyphFor } from "./glyphs.ts";

interface GameIconProps {
  name: string;
  /** In rem. */
  size?: number;
  /** Without a label, screen readers skip the icon. */
  label?: string;
  color?: string;
}

/** The game's symbols. Ordinary interface icons come from Lucide, on a 24 × 24 canvas. */
export function GameIcon({ name, size = 1.125, label, color }: GameIconProps) {
  return (
    <svg
      viewBox="0 0 32 32"
      style={{ width: `${size}rem`, height: `${size}rem`, color }}
      fill="none"
      stroke="currentColor"
      strokeWidth={size > 1.5 ? 1.75 : 2.5}
      strokeLinecap="round"
      strokeLinejoin="round"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={glyphFor(name)} />
    </svg>
  );
}
