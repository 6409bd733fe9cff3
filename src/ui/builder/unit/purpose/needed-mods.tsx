import { Trans, useLingui } from "@lingui/react/macro";
import { Plus, X } from "lucide-react";
import { useMemo, useState } from "react";
import type { Offer } from "#engine/model/builds/offers.ts";
import { onUnit, type PurposeEdit, unitHostOf } from "#engine/model/builds/unit-build.ts";
import type { Purpose } from "#engine/model/catalogue/purposes.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { hostRefusal } from "#engine/model/slots/fit.ts";
import { slotTakes } from "#engine/model/slots/slots.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { useMatchingOffers } from "#ui/game/search/use-matching-offers.ts";
import { OfferList } from "#ui/game/slots/offer-list.tsx";
import { Button, IconButton } from "#ui/shared/components/button.tsx";
import { RowText } from "#ui/shared/components/rows.tsx";
import { SearchInput } from "#ui/shared/components/search-input.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { compareNames } from "#ui/shared/i18n/format.ts";
import { useUnitEditor } from "../../common/unit-editor.ts";

function NeedPicker({ onPick, onClose }: { onPick(mod: Mod): void; onClose(): void }) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const { build } = useUnitEditor();
  const [text, setText] = useState("");
  const offers = useMemo(() => {
    const host = unitHostOf(build);
    const isOwn = (mod: Mod) => Number(mod.augments !== undefined || mod.polarity === "penjaga");
    return catalogue.mods
      .map(onUnit)
      .filter(
        (mod) => host.slots.some(({ kind }) => slotTakes(kind, mod)) && !hostRefusal(host, mod),
      )
      .sort((a, b) => isOwn(b) - isOwn(a) || compareNames(names.mod(a), names.mod(b)))
      .map(
        (mod): Offer => ({ mod, rank: mod.maxRank, gain: 0, refusal: undefined, doubtful: false }),
      );
  }, [catalogue, names, build]);
  return (
    <Sheet title={t`Add a mod`} shape="tall" onClose={onClose}>
      <SearchInput label={t`Search by name or stat`} value={text} onChange={setText} />
      <OfferList offers={useMatchingOffers(offers, text)} onPick={({ mod }) => onPick(mod)} />
    </Sheet>
  );
}

export function NeededMods({
  purpose,
  onChange,
}: {
  purpose: Purpose;
  onChange(change: PurposeEdit): void;
}) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const [isPicking, setPicking] = useState(false);
  const { needs, staples } = purpose;

  function nameOf(key: string): string {
    const mod = catalogue.modByKey(key);
    return mod ? names.mod(mod) : t`Unknown`;
  }

  function add({ key }: Mod): void {
    onChange({
      needs: [...new Set([...needs, key])],
      staples: staples.filter(({ mods }) => mods[0] !== key),
    });
    setPicking(false);
  }

  const rows = [
    ...needs.map((key, index) => ({
      name: nameOf(key),
      hint: t`Needed`,
      without: { needs: needs.toSpliced(index, 1) },
    })),
    ...staples.map(({ mods: [first, ...rest] }, index) => {
      const others = rest.map(nameOf).join(" / ");
      return {
        name: nameOf(first),
        hint: others ? t`Staple. Otherwise: ${others}` : t`Staple`,
        without: { staples: staples.toSpliced(index, 1) },
      };
    }),
  ];
  return (
    <>
      <ul className="rows needed-mods">
        {rows.map(({ name, hint, without }) => (
          <li key={name + hint}>
            <RowText title={name}>{hint}</RowText>
            <IconButton icon={X} label={t`Remove ${name}`} onClick={() => onChange(without)} />
          </li>
        ))}
      </ul>
      <Button icon={Plus} onClick={() => setPicking(true)}>
        <Trans>Add a mod</Trans>
      </Button>
      {isPicking && <NeedPicker onPick={add} onClose={() => setPicking(false)} />}
    </>
  );
}
