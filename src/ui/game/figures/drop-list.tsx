import { useLingui } from "@lingui/react/macro";
import type { Drop } from "#engine/model/catalogue/drops.ts";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import { useGame } from "../data/use-game.ts";

/** The game publishes its drop tables in English alone, so only the parts that it names elsewhere are translated. */
export function DropList({ drops }: { drops: readonly Drop[] }) {
  const { t } = useLingui();
  const { names } = useGame();
  return drops.map(({ place, chance }) => {
    const text = names
      .place(place)
      .replace(/Rotation ([ABC])$/, (_, letter) => t`Rotation ${letter}`);
    return (
      <span key={place} className="drop" lang={text === place ? "en" : undefined}>
        {text} · {formatNumber(100 * chance)}%
      </span>
    );
  });
}
