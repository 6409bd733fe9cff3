import "./abilities.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Link, useNavigate } from "@tanstack/react-router";
import { Biohazard, Pencil, Send, Swords } from "lucide-react";
import { useState } from "react";
import { listAbilityOverrides } from "#db/player/ability-overrides.ts";
import { type Cast, castsOf } from "#engine/combat/frames/casting.ts";
import type { SentBuff } from "#engine/model/abilities/sent-buffs.ts";
import { type ActiveBuff, buffApplies } from "#engine/model/builds/buffs.ts";
import { withBuff } from "#engine/model/builds/build.ts";
import { withCustomStats } from "#engine/model/builds/custom-buff.ts";
import type { CustomStat } from "#engine/model/builds/custom-mod.ts";
import { linkTo } from "#ui/game/builds/link-to.ts";
import { openBuild } from "#ui/game/builds/open-weapon.ts";
import { storedAddressOf } from "#ui/game/builds/stored.ts";
import { useAbilities } from "#ui/game/data/abilities.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { ScaledFigures } from "#ui/game/figures/scaled-figures.tsx";
import { describeTag } from "#ui/game/labels/describe-effects.ts";
import { BuildPicker } from "#ui/game/pickers/build-picker.tsx";
import { Button } from "#ui/shared/components/button.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { useStored } from "#ui/shared/storage/reading.ts";
import { showToast } from "#ui/shared/toasts.ts";
import { useUnitEditor } from "../../common/unit-editor.ts";
import { HelminthSheet } from "./helminth-sheet.tsx";

/** Opens a weapon's build with buffs added. */
function useOpenWithBuffs() {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const navigate = useNavigate();
  return async (
    address: string,
    buffs: readonly ActiveBuff[],
    corrections: readonly CustomStat[] = [],
  ): Promise<void> => {
    const opened = await openBuild(catalogue, address);
    if (!opened.ok) return showToast({ tone: "bad", text: t`Can not find special weapon` });
    const { build } = opened.value;
    const refused = buffs.find(({ buff }) => !buffApplies(build.weapon, buff));
    const buffed = withCustomStats(buffs.reduce(withBuff, build), corrections);
    if (!refused) return navigate(linkTo(storedAddressOf(buffed)));
    const weapons = refused.buff.targets.map((tag) => describeTag(tag, names)).join(" / ");
    return showToast({ tone: "bad", text: t`Only for ${weapons}` });
  };
}

function AbilityCard({ cast }: { cast: Cast }) {
  const { t } = useLingui();
  const { names } = useGame();
  const { term, description } = useAbilities();
  const { build } = useUnitEditor();
  const openWithBuffs = useOpenWithBuffs();
  const [sent, setSent] = useState<SentBuff>();
  const { ability, slot, isEdited, isSubsumed, dated, buffs, exalted } = cast;
  const name = term(ability.id);
  return (
    <article className="ability" aria-label={name} data-edited={isEdited}>
      <header>
        <span className="ability-key">{slot + 1}</span>
        <h3>{name}</h3>
        {isSubsumed && <span className="tag">{t`Helminth`}</span>}
        {isEdited && <span className="tag edited">{t`edited by you`}</span>}
        {dated && !isEdited && <span className="tag warn">{t`old figures`}</span>}
        <Link
          className="button quiet"
          to="/vse"
          search={{ frame: build.unit.name, ability: ability.id }}
          aria-label={t`Edit ${name}`}
          title={t`Edit ${name}`}
        >
          <Pencil aria-hidden />
        </Link>
      </header>
      <p className="hint">{description(ability.id)}</p>
      <ScaledFigures ability={ability} scaled={cast} />
      {isSubsumed && (
        <p className="hint">
          <Trans>The cost is the one on its own Warframe; subsumed, it may differ.</Trans>
        </p>
      )}
      {exalted.map(({ weapon: { id, name: english }, buffs: own }) => {
        const weapon = names.item(english);
        return (
          <Button key={id} icon={Swords} onClick={() => openWithBuffs(id, own)}>
            <Trans>Build {weapon} at this strength</Trans>
          </Button>
        );
      })}
      {buffs.map((active) => {
        const buff = names.buff(active.buff.name);
        return (
          <Button key={active.buff.id} icon={Send} onClick={() => setSent(active)}>
            <Trans>Send {buff} to a weapon</Trans>
          </Button>
        );
      })}
      {isEdited && buffs.some(({ followsFigures }) => !followsFigures) && (
        <p className="hint">
          <Trans>Not counted: your edits do not change what is sent to a weapon.</Trans>
        </p>
      )}
      {sent && (
        <BuildPicker
          title={<Trans>Pick a weapon</Trans>}
          only="weapon"
          onPick={(address) => openWithBuffs(address, [sent], sent.corrections)}
          onClose={() => setSent(undefined)}
        />
      )}
    </article>
  );
}

export function AbilitiesPanel() {
  const { catalogue } = useGame();
  const { book } = useAbilities();
  const { build } = useUnitEditor();
  const edits = useStored(listAbilityOverrides);
  const [isSubsuming, setSubsuming] = useState(false);
  return (
    <Panel
      title={<Trans>Abilities</Trans>}
      actions={
        build.unit.kind === "frame" && (
          <Button look="quiet" icon={Biohazard} onClick={() => setSubsuming(true)}>
            <Trans>Helminth</Trans>
          </Button>
        )
      }
    >
      <div className="ability-grid">
        {castsOf(catalogue, book, Array.isArray(edits) ? edits : [], build).map((cast) => (
          <AbilityCard key={cast.slot} cast={cast} />
        ))}
      </div>
      {isSubsuming && <HelminthSheet onClose={() => setSubsuming(false)} />}
    </Panel>
  );
}
