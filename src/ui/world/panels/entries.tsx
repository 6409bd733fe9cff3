/** The parts that the panels share. Text from the feed is rendered as text, never as HTML. */
import "./panels.css";
import { Trans } from "@lingui/react/macro";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Mission, Reward } from "#engine/world/world-state.ts";
import { useWorldNames } from "#ui/game/data/world-names.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import { GameIcon } from "#ui/shared/icons/game-icon.tsx";
import { useItemName } from "../feed/item-names.ts";

interface EntryProps {
  lead?: ReactNode;
  title: ReactNode;
  /** Lines under the title. */
  details?: ReactNode[];
  end?: ReactNode;
}

export function Entry({ lead, title, details = [], end }: EntryProps) {
  return (
    <li className="event">
      {lead}
      <span className="row-text">
        <span className="event-title">{title}</span>
        {details.filter(Boolean).map((detail, line) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a line is known by its place
          <span key={line} className="hint">
            {detail}
          </span>
        ))}
      </span>
      {end && <span className="event-end">{end}</span>}
    </li>
  );
}

/** Dark Sector Defense and Mobile Defense share the icon of Defense. */
const glyphOf = (type: string) => type.replace(/.* /, "").replace("Extermination", "Exterminate");

export function MissionEntry({
  mission: { node, type, faction },
  tags,
  details = [],
  ...rest
}: Omit<EntryProps, "title"> & {
  mission: Mission & { faction?: string };
  tags?: ReactNode;
}) {
  const { name } = useWorldNames();
  const place = [node, faction].flatMap((part) => (part ? name(part) : [])).join(" · ");
  return (
    <Entry
      lead={<GameIcon name={glyphOf(type)} size={1.375} />}
      title={
        <>
          {name(type)} {tags}
        </>
      }
      details={[place, ...details]}
      {...rest}
    />
  );
}

export function Rewards({ rewards }: { rewards: readonly Reward[] }) {
  const name = useItemName();
  const text = ({ item, count }: Reward) =>
    count === 1 ? name(item) : `${name(item)} ×${formatNumber(count)}`;
  return <span className="event-rewards">{rewards.map(text).join(" + ")}</span>;
}

export function Levels({ levels }: { levels: readonly number[] }) {
  const range = levels.join("–");
  return <Trans>Level {range}</Trans>;
}

/** Shows the first `shown` entries, with a button for the rest. */
export function EntryList({ shown = 8, children }: { shown?: number; children: ReactNode[] }) {
  const [isWhole, setWhole] = useState(false);
  const count = children.length;
  if (count === 0) return null;
  return (
    <div className="event-list">
      <ul className="rows">{isWhole ? children : children.slice(0, shown)}</ul>
      {count > shown && (
        <Button
          look="quiet"
          icon={ChevronDown}
          aria-expanded={isWhole}
          onClick={() => setWhole(!isWhole)}
        >
          {isWhole ? <Trans>Show fewer</Trans> : <Trans>Show all {count}</Trans>}
        </Button>
      )}
    </div>
  );
}

export function Fold({
  title,
  end,
  children,
}: {
  title: ReactNode;
  end?: ReactNode;
  children: ReactNode;
}) {
  return (
    <details className="event-fold">
      <summary>
        <ChevronDown aria-hidden size={18} />
        <span className="event-title row-text">{title}</span>
        <span className="event-end">{end}</span>
      </summary>
      <ul className="rows">{children}</ul>
    </details>
  );
}
