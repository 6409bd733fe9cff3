import { Trans, useLingui } from "@lingui/react/macro";
import { FileDown, FileUp, ListMusic } from "lucide-react";
import { useState } from "react";
import { MAX_NAME_LENGTH } from "#engine/shared/text.ts";
import type { Song } from "#engine/tools/music/song.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { useDroppedFiles } from "#ui/shared/files/use-dropped-files.ts";
import { usePageTitle } from "#ui/shared/hooks/page-title.ts";
import { ExportSheet } from "./exchange/export-sheet.tsx";
import { ImportSheet } from "./exchange/import-sheet.tsx";
import { MidiSheet } from "./exchange/midi-sheet.tsx";
import { LibrarySheet } from "./library-sheet.tsx";
import { useArranger } from "./song/arranger.ts";
import { openNewSong } from "./song/open-song.ts";

export function SongHeader({ onOpened }: { onOpened(): void }) {
  const { t } = useLingui();
  const { arranger, song } = useArranger();
  const [sheet, setSheet] = useState<"library" | "import" | "export" | File>();
  const name = song.name.trim() || t`Music`;
  usePageTitle(t`${name} Edit`);
  useDroppedFiles(([file]) => show(file));

  function show(next?: typeof sheet): void {
    arranger.player.stop();
    setSheet(next);
  }

  function opened(): void {
    show();
    onOpened();
  }

  function openImport(imported: Song): void {
    openNewSong(imported);
    opened();
  }

  const close = () => show();
  return (
    <header className="song-header">
      <h1 className="visually-hidden">
        <Trans>Music arranger</Trans>
      </h1>
      <input
        className="input song-name"
        aria-label={t`Song name`}
        placeholder={t`Untitled song`}
        autoComplete="off"
        maxLength={MAX_NAME_LENGTH}
        value={song.name}
        onChange={({ target }) => arranger.change({ ...song, name: target.value }, "name")}
      />
      <Button icon={ListMusic} onClick={() => show("library")}>
        <Trans>Songs</Trans>
      </Button>
      <Button icon={FileDown} onClick={() => show("import")}>
        <Trans>Import</Trans>
      </Button>
      <Button icon={FileUp} disabled={song.strums.length === 0} onClick={() => show("export")}>
        <Trans>Export</Trans>
      </Button>
      {sheet === "library" && <LibrarySheet onOpened={opened} onClose={close} />}
      {sheet === "import" && <ImportSheet onImport={openImport} onFile={show} onClose={close} />}
      {sheet === "export" && <ExportSheet song={song} onClose={close} />}
      {sheet instanceof File && (
        <MidiSheet file={sheet} onImport={openImport} onFile={show} onClose={close} />
      )}
    </header>
  );
}
