import { Trans, useLingui } from "@lingui/react/macro";
import { Link, useNavigate } from "@tanstack/react-router";
import type { MouseEvent, ReactNode } from "react";
import { changeLoadout, listLoadouts, type StoredLoadout } from "#db/player/loadouts.ts";
import { EQUIPPED } from "#db/preferences/equipped.ts";
import { readArsenalData } from "#db/sync/player-data.ts";
import type { AnyBuild } from "#engine/model/builds/any-build.ts";
import type { Place } from "#engine/model/loadouts/loadout.ts";
import { linkTo } from "#ui/game/builds/link-to.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { SwitchField } from "#ui/shared/components/fields.tsx";
import { DownloadFailed, Loading } from "#ui/shared/components/load-states.tsx";
import { useLoaded } from "#ui/shared/hooks/use-loaded.ts";
import { useStored } from "#ui/shared/storage/reading.ts";
import { save } from "#ui/shared/storage/saving.ts";
import { ArsenalPage } from "../common/arsenal-page.tsx";
import { LoadoutMenu } from "./loadout-menu.tsx";
import { LoadoutView } from "./loadout-view.tsx";
import { NoLoadout } from "./no-loadout.tsx";
import { PlaceControls } from "./place-controls.tsx";
import { ShareLoadout } from "./share-loadout.tsx";
import { editedAt, openSupported } from "./supported-loadout.ts";

const equip = (loadout: string) => save(() => EQUIPPED.change({ loadout }));

async function readWithSources(id: string) {
  const [all, { loadout }] = await Promise.all([
    listLoadouts(),
    EQUIPPED.read(),
    readArsenalData(),
  ]);
  return { id, stored: all.find((own) => own.id === id), isEquipped: loadout === id };
}

function OpenLoadout({ stored, isEquipped }: { stored: StoredLoadout; isEquipped: boolean }) {
  const { t } = useLingui();
  const { catalogue } = useGame();
  const navigate = useNavigate();
  const opened = useLoaded(
    async () => ({ pieces: stored.pieces, ...(await openSupported(catalogue, stored)) }),
    [stored],
  );
  if (opened === null) return <DownloadFailed title={t`This loadout could not be opened`} />;
  if (!opened) return <Loading />;
  const { pieces } = opened;
  // The choices show at once, while the figures follow.
  const loadout = {
    ...opened.loadout,
    name: stored.name,
    switches: stored.switches,
    primer: stored.primer,
  };

  function renderLink(build: AnyBuild, content: ReactNode, place?: Place) {
    const { address, config } = editedAt(build, place && pieces[place]);
    const target = { ...linkTo(address), state: { config } };
    // The builder counts the equipped loadout, and must show the figures that this page does.
    async function equipFirst(event: MouseEvent): Promise<void> {
      event.preventDefault();
      if (await equip(stored.id)) await navigate(target);
    }
    return (
      <Link className="gear-link" {...target} onClick={isEquipped ? undefined : equipFirst}>
        {content}
      </Link>
    );
  }

  return (
    <ArsenalPage
      title={stored.name}
      action={
        <div className="loadout-actions">
          <ShareLoadout loadout={loadout} />
          <LoadoutMenu stored={stored} />
        </div>
      }
    >
      <div className="loadout-equipped">
        <SwitchField
          label={<Trans>Equipped</Trans>}
          hint={
            isEquipped
              ? t`Every weapon that you open counts this loadout.`
              : t`Opening one of its builds equips it too.`
          }
          value={isEquipped}
          onChange={(isOn) => equip(isOn ? stored.id : "")}
        />
      </div>
      <LoadoutView
        loadout={loadout}
        exalted={opened.exalted}
        renderLink={renderLink}
        renderControls={(place) => (
          <PlaceControls
            id={stored.id}
            piece={pieces[place]}
            place={place}
            build={loadout[place]}
          />
        )}
        onChange={(change) => save(() => changeLoadout(stored.id, () => change))}
      />
    </ArsenalPage>
  );
}

export function OwnLoadout({ id }: { id: string }) {
  const { t } = useLingui();
  const read = useStored(() => readWithSources(id), [id]);
  if (read === "unavailable")
    return (
      <NoLoadout
        title={t`The browser's storage is unavailable, so loadouts cannot be kept here.`}
      />
    );
  if (read?.id !== id) return <Loading />;
  if (!read.stored)
    return (
      <NoLoadout
        title={t`This loadout is not on this device`}
        hint={t`It was deleted, or it is someone else's. To send a loadout, use its Share button: this page's address does not carry it.`}
      />
    );
  return <OpenLoadout key={id} stored={read.stored} isEquipped={read.isEquipped} />;
}
