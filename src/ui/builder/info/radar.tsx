const [WIDTH, HEIGHT, RADIUS, LABEL_GAP] = [380, 250, 96, 10];
/** The lowest rank is drawn this far from the centre, so that the shape never shrinks to a point. */
const INNER = 0.1;

interface RadarProps {
  /** `rank` is from 0 to 1. */
  axes: readonly { label: string; rank: number }[];
}

/** Decoration: the table beside it has the same figures. */
export function Radar({ axes }: RadarProps) {
  function at(axis: number, distance: number): [number, number] {
    const angle = (2 * Math.PI * axis) / axes.length;
    return [Math.sin(angle) * distance, -Math.cos(angle) * distance];
  }
  const outline = (rankOf: (axis: number) => number) =>
    axes.map((_, axis) => at(axis, RADIUS * (INNER + (1 - INNER) * rankOf(axis)))).join(" ");
  return (
    <svg
      className="radar"
      viewBox={[-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT].join(" ")}
      aria-hidden="true"
    >
      <polygon className="radar-rim" points={outline(() => 1)} />
      {axes.map(({ label }, axis) => {
        const [x, y] = at(axis, RADIUS + LABEL_GAP);
        const anchor = Math.abs(x) < 1 ? "middle" : x > 0 ? "start" : "end";
        // A label of two words takes two lines, or it would not fit a phone.
        const lines = anchor === "middle" ? [label] : label.split(/ (?=\w{3})/);
        return (
          <g key={label}>
            <path d={`M0 0L${at(axis, RADIUS)}`} />
            {lines.map((line, row) => (
              <text
                key={line}
                x={x}
                y={y * 1.03}
                dy={`${0.35 + 1.1 * (row - (lines.length - 1) / 2)}em`}
                textAnchor={anchor}
              >
                {line}
              </text>
            ))}
          </g>
        );
      })}
      <polygon className="radar-median" points={outline(() => 0.5)} />
      <polygon className="radar-own" points={outline((axis) => axes[axis].rank)} />
    </svg>
  );
}
