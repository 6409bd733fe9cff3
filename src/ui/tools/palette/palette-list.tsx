import { Trans, useLingui } from "@lingui/react/macro";
import { useState } from "react";
import { nameKey } from "#engine/shared/text.ts";
import type { Palette } from "#engine/tools/colour/palette.ts";
import { SearchInput } from "#ui/shared/components/search-input.tsx";
import { OwnedSwitch } from "./owned.tsx";
import { PaletteCard, type Spot } from "./swatches.tsx";

export function PaletteList({
  palettes,
  onOpen,
}: {
  palettes: Palette[];
  onOpen(spot: Spot): void;
}) {
  const { t } = useLingui();
  const [query, setQuery] = useState("");
  const found = palettes.filter(({ names }) =>
    Object.values(names).some((name) => nameKey(name).includes(nameKey(query))),
  );
  return (
    <>
      <SearchInput label={t`Search palettes`} value={query} onChange={setQuery} />
      {found.length === 0 && (
        <p className="muted">
          <Trans>No palette has that name.</Trans>
        </p>
      )}
      <ul className="palette-cards" aria-label={t`Palettes`}>
        {found.map((palette) => (
          <PaletteCard key={palette.id} palette={palette} onOpen={onOpen}>
            <OwnedSwitch palette={palette} />
          </PaletteCard>
        ))}
      </ul>
    </>
  );
}
