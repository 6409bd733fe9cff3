import { Trans, useLingui } from "@lingui/react/macro";
import { Link, useNavigate } from "@tanstack/react-router";
import { FileUp, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { deleteLoadout, startLoadout } from "#db/player/loadout-edits.ts";
import { listLoadouts, type StoredLoadout } from "#db/player/loadouts.ts";
import { EQUIPPED } from "#db/preferences/equipped.ts";
import { type AnyBuild, isUnitBuild } from "#engine/model/builds/any-build.ts";
import { PLACES } from "#engine/model/loadouts/loadout.ts";
import { anyBuildAt, itemName, nameOfItem } from "#ui/game/builds/any-build.ts";
import { itemIdOf } from "#ui/game/builds/stored.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { ItemPicture } from "#ui/game/pictures/item-picture.tsx";
import { Button, IconButton } from "#ui/shared/components/button.tsx";
import { Loading } from "#ui/shared/components/load-states.tsx";
import { RowText } from "#ui/shared/components/rows.tsx";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { useStored } from "#ui/shared/storage/reading.ts";
import { save } from "#ui/shared/storage/saving.ts";
import { deleteWithUndo } from "#ui/shared/undo/undoable.ts";
import { ArsenalPage } from "../common/arsenal-page.tsx";
import { ItemPicker } from "./item-picker.tsx";
import "./loadouts.css";

function LoadoutRow({
  stored: { id, name, pieces },
  isEquipped,
}: {
  stored: StoredLoadout;
  isEquipped: boolean;
}) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const itemIds = PLACES.flatMap((place) => pieces[place]?.itemId ?? []);
  const decoded = itemIds.length > 0 ? anyBuildAt(catalogue, itemIds[0]) : undefined;
  const first = decoded?.ok && decoded.value.build;
  return (
    <li>
      <Link className="row" to="/loadout/$" params={{ _splat: id }}>
        {first && <ItemPicture item={isUnitBuild(first) ? first.unit : first.weapon} size="row" />}
        <RowText title={name}>
          {itemIds.map((itemId) => nameOfItem(catalogue, itemId, names)).join(" · ")}
        </RowText>
        {isEquipped && <span className="tag edited">{t`Equipped`}</span>}
      </Link>
      <IconButton
        icon={Trash2}
        label={t`Delete “${name}”`}
        onClick={() => deleteWithUndo("loadouts", name, () => deleteLoadout(id))}
      />
    </li>
  );
}

export function LoadoutsPage() {
  const { t } = useLingui();
  const { names } = useGame();
  const navigate = useNavigate();
  const [isAdding, setAdding] = useState(false);
  const stored = useStored(async () => ({
    all: await listLoadouts(),
    equipped: (await EQUIPPED.read()).loadout,
  }));

  async function start(frame: AnyBuild): Promise<void> {
    setAdding(false);
    await save(async () => {
      const id = await startLoadout(itemName(frame, names), itemIdOf(frame));
      await navigate({ to: "/loadout/$", params: { _splat: id } });
    });
  }

  function list() {
    if (!stored) return <Loading />;
    if (stored === "unavailable")
      return (
        <Notice>{t`The browser's storage is unavailable, so loadouts cannot be kept here.`}</Notice>
      );
    if (stored.all.length === 0)
      return (
        <div className="panel loadouts-empty">
          <p>
            <Trans>
              A loadout is a Warframe with its weapons and companion. Equip one, and every weapon's
              figures count its abilities, aura, arcanes and shards.
            </Trans>
          </p>
          <Link to="/arsenal/import" className="button">
            <FileUp aria-hidden />
            <Trans>Import them from a file</Trans>
          </Link>
        </div>
      );
    return (
      <ul className="rows" aria-label={t`Loadouts`}>
        {stored.all.map((own) => (
          <LoadoutRow key={own.id} stored={own} isEquipped={own.id === stored.equipped} />
        ))}
      </ul>
    );
  }

  return (
    <ArsenalPage
      title={t`Loadouts`}
      action={
        <Button
          look="primary"
          icon={Plus}
          disabled={stored === "unavailable"}
          onClick={() => setAdding(true)}
        >
          <Trans>New loadout</Trans>
        </Button>
      }
    >
      <div className="narrow-page">{list()}</div>
      {isAdding && <ItemPicker place="frame" onPick={start} onClose={() => setAdding(false)} />}
    </ArsenalPage>
  );
}
