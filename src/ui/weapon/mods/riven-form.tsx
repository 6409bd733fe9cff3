import { Trans, useLingui } from "@lingui/react/macro";
import type { Mod } from "#engine/catalogue/types.ts";
import { refusal } from "#engine/loadout/fit.ts";
import { readRivenLink } from "#engine/riven/riven-code.ts";
import { rivenAsMod } from "#engine/riven/riven-mod.ts";
import { LINK_LIMIT } from "#engine/text.ts";
import { hostOf, type WeaponBuild } from "#engine/weapon/build.ts";
import { TextForm } from "../../components/text-form.tsx";
import { describeLinkLimit, describeRefusal } from "../../game/describe.ts";
import { useGame } from "../../game/use-game.ts";

export function RivenForm({
  build,
  slot,
  onPick,
}: {
  build: WeaponBuild;
  slot: number;
  onPick(mod: Mod): void;
}) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();

  function submit(text: string): string | undefined {
    if (text.length > LINK_LIMIT) return describeLinkLimit();
    const read = readRivenLink(catalogue, text);
    const mod = read?.ok && rivenAsMod(catalogue, read.value);
    if (!mod) return t`That is not a riven link or code, or it is cut short.`;
    const refused = refusal(hostOf(build), build.loadout, slot, mod);
    if (!refused) onPick(mod);
    return refused && describeRefusal(refused, names);
  }

  return (
    <>
      <p className="hint">
        <Trans>
          Paste a Riven Mirror link or code. To type in a card's figures, enter it as a custom mod.
        </Trans>
      </p>
      <TextForm label={t`Riven link or code`} action={<Trans>Equip</Trans>} onSubmit={submit} />
    </>
  );
}
