import { msg } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { Orbit, Skull, Sprout } from "lucide-react";
import { useId, useState } from "react";
import type { Stage } from "#engine/model/catalogue/types.ts";
import { INVENTORY_PRESET_LABELS } from "#ui/game/labels/inventory.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { TileText } from "#ui/shared/components/tile.tsx";
import { GameIcon } from "#ui/shared/icons/game-icon.tsx";
import { showError } from "#ui/shared/toasts.ts";

const ANSWERS = [
  { stage: "new", icon: Sprout, text: msg`On the first planets` },
  { stage: "starChart", icon: Orbit, text: msg`Most planets are open` },
  { stage: "steelPath", icon: Skull, text: msg`Galvanized mods and arcanes` },
] as const;

export function Welcome({ onDone }: { onDone(): void }) {
  const { t } = useLingui();
  const id = useId();
  const [chosen, setChosen] = useState<Stage>();

  async function answer(stage: Stage): Promise<void> {
    if (chosen) return;
    setChosen(stage);
    try {
      if (await (await import("./choose-stage.ts")).chooseStage(stage)) onDone();
    } catch {
      showError(t`Loading the game data failed`);
    }
    setChosen(undefined);
  }

  return (
    <section className="panel welcome" aria-labelledby={id} aria-busy={Boolean(chosen)}>
      <p className="welcome-name">
        <GameIcon name="logo" size={2} />
        Voidsmith
      </p>
      <header>
        <h2 id={id}>{t`How far are you?`}</h2>
        <Button look="quiet" onClick={onDone}>{t`Skip`}</Button>
      </header>
      <p className="muted">
        <Trans>Builds will use the mods you likely own, against the enemies you meet.</Trans>
      </p>
      <ul className="tile-list">
        {ANSWERS.map(({ stage, icon, text }) => (
          <li key={stage}>
            <button
              type="button"
              className="tile"
              data-chosen={stage === chosen}
              onClick={() => answer(stage)}
            >
              <TileText icon={icon} title={t(INVENTORY_PRESET_LABELS[stage])}>
                {t(text)}
              </TileText>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
