import { Trans, useLingui } from "@lingui/react/macro";
import { listSongs } from "#db/player/songs.ts";
import type { listOtherVersions } from "#db/sync/other-versions.ts";
import { type Edits, keyOf, splitKey } from "#engine/sync/records.ts";
import { useAbilities } from "#ui/game/data/abilities.ts";
import { loadPalettes } from "#ui/game/data/palettes.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { useWorldNames } from "#ui/game/data/world-names.ts";
import { nameOf } from "#ui/game/labels/palettes.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { useLoaded } from "#ui/shared/hooks/use-loaded.ts";
import { useStored } from "#ui/shared/storage/reading.ts";
import type { Lookups } from "./describe-choice.ts";
import { describeRecord } from "./describe-record.ts";
import { editWithUndo } from "./files.ts";
import { KIND_LABELS } from "./labels.ts";

type Version = Awaited<ReturnType<typeof listOtherVersions>>[number];

const without = (versions: Version[]): Edits =>
  new Map(versions.map(({ id }) => [keyOf("otherVersions", id), null]));

function useLookups(): Lookups {
  const game = useGame();
  const { term } = useAbilities();
  const { name } = useWorldNames();
  const songs = useStored(listSongs);
  const palettes = useLoaded(loadPalettes) ?? [];
  return {
    ...game,
    abilityTerm: term,
    worldName: name,
    songName: (id) =>
      Array.isArray(songs) ? songs.find((song) => song.id === id)?.name : undefined,
    paletteName: (id) => palettes.filter((own) => own.id === id).map(nameOf)[0],
  };
}

function VersionRow({ version, lookups }: { version: Version; lookups: Lookups }) {
  const { t } = useLingui();
  const [kind] = splitKey(version.key);
  const { subject, lines: other } = describeRecord(kind, version.text, lookups);
  const present = version.present ? describeRecord(kind, version.present, lookups).lines : [];
  const sides = [
    [t`In use`, present.filter((line) => line && !other.includes(line))],
    [t`Other version`, other.filter((line) => line && !present.includes(line))],
  ] as const;
  const use = () => without([version]).set(version.key, version.text);
  return (
    <li className="stack other-version">
      <h3>{[t(KIND_LABELS[kind]), subject].filter(Boolean).join(" · ")}</h3>
      {sides.every(([, lines]) => lines.length === 0) ? (
        <p className="hint">{t`They differ only in a detail.`}</p>
      ) : (
        <dl>
          {sides.map(([title, lines]) => (
            <div key={title}>
              <dt className="eyebrow">{title}</dt>
              {(lines.length > 0 ? [...new Set(lines)] : ["–"]).map((line) => (
                <dd key={line}>{line}</dd>
              ))}
            </div>
          ))}
        </dl>
      )}
      <div className="sheet-actions">
        <Button onClick={() => editWithUndo(() => without([version]), t`Version discarded.`)}>
          <Trans>Keep the one in use</Trans>
        </Button>
        <Button onClick={() => editWithUndo(use, t`The other version is now in use.`)}>
          <Trans>Use the other</Trans>
        </Button>
      </div>
    </li>
  );
}

export function VersionList({ versions }: { versions: Version[] }) {
  const { t } = useLingui();
  const lookups = useLookups();
  return (
    <>
      <ul className="stack">
        {versions.map((version) => (
          <VersionRow key={version.id} version={version} lookups={lookups} />
        ))}
      </ul>
      <Button
        look="quiet"
        onClick={() => editWithUndo(() => without(versions), t`Other versions discarded.`)}
      >
        <Trans>Keep all those in use</Trans>
      </Button>
    </>
  );
}
