import { useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { X } from "lucide-react";
import { useEffect } from "react";
import { readPreset } from "#db/player/inventory.ts";
import { hasAnyOf } from "#db/sync/player-data.ts";
import { firstWeapons } from "#engine/model/arsenal/listing.ts";
import { linkTo } from "#ui/game/builds/link-to.ts";
import { loadAcquisitions } from "#ui/game/data/acquisitions.ts";
import { loadGameData } from "#ui/game/data/load.ts";
import { INVENTORY_PRESET_LABELS } from "#ui/game/labels/inventory.ts";
import { weaponRows } from "#ui/game/pickers/listed-items.ts";
import { ItemPicture } from "#ui/game/pictures/item-picture.tsx";
import { Button, IconButton } from "#ui/shared/components/button.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { useLoaded } from "#ui/shared/hooks/use-loaded.ts";
import { readOrSkip } from "#ui/shared/storage/reading.ts";

const WEAPONS_OFFERED = 6;

async function readOffer() {
  const [preset, hasGear] = await Promise.all([
    readOrSkip(readPreset),
    readOrSkip(() => hasAnyOf(["lastBuilds", "loadouts", "items"])),
  ]);
  if (hasGear) return "hasGear";
  const [game, sold] = await Promise.all([
    loadGameData(),
    preset === "new" ? loadAcquisitions() : undefined,
  ]);
  const isSold = ({ address }: { address: string }) =>
    Boolean(sold?.weapons[address]?.blueprintCredits);
  return { preset, rows: firstWeapons(weaponRows(game), preset, isSold).slice(0, WEAPONS_OFFERED) };
}

export function FirstWeapons({ onAskAgain, onDone }: { onAskAgain(): void; onDone(): void }) {
  const { t, i18n } = useLingui();
  const offer = useLoaded(readOffer, [i18n.locale]);
  useEffect(() => {
    if (offer === "hasGear") onDone();
  }, [offer, onDone]);
  if (!offer || offer === "hasGear") return null;
  const stage = offer.preset && t(INVENTORY_PRESET_LABELS[offer.preset]);
  return (
    <Panel
      title={t`Pick a weapon`}
      actions={<IconButton icon={X} label={t`Dismiss`} onClick={onDone} />}
    >
      <p className="muted first-hint">{t`These are the most used. Auto-fill mods any of them in one tap.`}</p>
      <ul className="first-weapons">
        {offer.rows.map(({ address, item, name }) => (
          <li key={address}>
            <Link {...linkTo(address)}>
              <ItemPicture item={item} size="tile" />
              {name}
            </Link>
          </li>
        ))}
      </ul>
      <div className="sheet-actions">
        <Link to="/weapon" className="button">{t`All weapons`}</Link>
        <Button look="quiet" onClick={onAskAgain}>
          {stage ? t`${stage} · change` : t`How far are you?`}
        </Button>
      </div>
    </Panel>
  );
}
