import { Trans, useLingui } from "@lingui/react/macro";
import { useNavigate } from "@tanstack/react-router";
import type { SavedBuild } from "#db/database.ts";
import { deleteSavedBuild, listSavedBuilds } from "#db/player/saved-builds.ts";
import { SavedRow } from "#ui/shared/components/rows.tsx";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { useStored } from "#ui/shared/storage/reading.ts";
import { deleteWithUndo } from "#ui/shared/undo/undoable.ts";
import { BuildSummary } from "./build-summary.tsx";
import { type BuildKind, kindAt, linkTo } from "./link-to.ts";

interface SavedBuildListProps {
  /** Lists only this item's builds. */
  itemId?: string;
  only?: BuildKind;
  /** Replaces the default action of a tap, which opens the build. */
  onPick?(address: string): void;
}

export function SavedBuildRow({
  build,
  onPick,
}: Pick<SavedBuildListProps, "onPick"> & { build: SavedBuild }) {
  const navigate = useNavigate();
  const { id, name, address } = build;
  return (
    <SavedRow
      name={name}
      onClick={() => (onPick ? onPick(address) : navigate(linkTo(address)))}
      onDelete={() => deleteWithUndo("savedBuilds", name, () => deleteSavedBuild(id))}
    >
      <BuildSummary stored={build} name={name} />
    </SavedRow>
  );
}

export const BuildsUnavailable = () => (
  <Notice>
    <Trans>
      The browser's storage is unavailable, so builds cannot be kept here. Links still work.
    </Trans>
  </Notice>
);

export function SavedBuildList({ itemId, only, onPick }: SavedBuildListProps) {
  const { t } = useLingui();
  const builds = useStored(
    async () =>
      (await listSavedBuilds(itemId)).filter(({ address }) => !only || kindAt(address) === only),
    [itemId, only],
  );

  if (!builds) return null;
  if (builds === "unavailable") return <BuildsUnavailable />;
  if (builds.length === 0) {
    return (
      <p className="hint">
        <Trans>No saved builds yet.</Trans>
      </p>
    );
  }
  return (
    <ul className="rows" aria-label={t`Saved builds`}>
      {builds.map((build) => (
        <SavedBuildRow key={build.id} build={build} onPick={onPick} />
      ))}
    </ul>
  );
}
