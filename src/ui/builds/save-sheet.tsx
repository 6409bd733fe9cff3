import { Trans, useLingui } from "@lingui/react/macro";
import { useNavigate } from "@tanstack/react-router";
import { MAX_NAME_LENGTH, saveBuild } from "#db/saved-builds.ts";
import type { AnyBuild } from "#engine/links/any-build.ts";
import { Sheet } from "../components/sheet.tsx";
import { TextForm } from "../components/text-form.tsx";
import { useGame } from "../game/use-game.ts";
import { saveWithUndo } from "../storage/undoable.ts";
import type { Editing } from "./editor.ts";
import { linkTo } from "./link-to.ts";
import { SavedBuildList } from "./saved-build-list.tsx";
import { itemIdOf, type Keeping, storedAddressOf } from "./stored.ts";

export function SaveSheet<Own extends AnyBuild>({
  build,
  edit,
  keeping,
  onClose,
}: Editing<Own> & { keeping: Keeping<Own>; onClose(): void }) {
  const { t } = useLingui();
  const { catalogue } = useGame();
  const navigate = useNavigate();

  async function store(name: string): Promise<void> {
    const write = () =>
      saveBuild({ weaponId: itemIdOf(build), name, address: storedAddressOf(build) });
    const say = (replaced: unknown) => (replaced ? t`Replaced “${name}”.` : t`Saved “${name}”.`);
    if (await saveWithUndo(["savedBuilds"], write, say)) onClose();
  }

  function submit(text: string): string | undefined {
    const name = text.trim().replace(/\s+/g, " ");
    if (!name) return t`Give the build a name.`;
    if (name.length > MAX_NAME_LENGTH)
      return t`A name can have at most ${MAX_NAME_LENGTH} characters.`;
    void store(name);
    return undefined;
  }

  /** An intact build loads as an edit, so that Undo brings back what was there. Any other opens as a link, which says what is missing. */
  async function load(address: string): Promise<void> {
    const decoded = keeping.buildAt(catalogue, address);
    onClose();
    if (!decoded.ok || decoded.value.notices.length > 0) return navigate(linkTo(address));
    const saved = { ...decoded.value.build, polarities: build.polarities };
    edit((await keeping.asOwn?.(catalogue, saved, false)) ?? saved);
  }

  return (
    <Sheet title={<Trans>Saved builds</Trans>} onClose={onClose}>
      <TextForm label={t`Name this build`} action={<Trans>Save</Trans>} onSubmit={submit} />
      <SavedBuildList itemId={itemIdOf(build)} onPick={load} />
    </Sheet>
  );
}
