import "./timeline.css";
import { formatPercent } from "#ui/shared/i18n/format.ts";

export interface ShareBar {
  label: string;
  hint?: string;
  /** From 0 to 1. */
  share: number;
  /** The name of a colour of the theme. */
  colour?: string;
}

export function ShareBars({ label, bars }: { label: string; bars: readonly ShareBar[] }) {
  return (
    <ul className="share-bars" aria-label={label}>
      {bars.map(({ label: name, hint, share, colour = "accent-fill" }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two bars can have the same words
        <li key={index}>
          <span>
            {name} {hint && <span className="hint">{hint}</span>}
          </span>
          <strong>{formatPercent(share)}</strong>
          <i>
            <i style={{ width: `${share * 100}%`, background: `var(--${colour})` }} />
          </i>
        </li>
      ))}
    </ul>
  );
}
