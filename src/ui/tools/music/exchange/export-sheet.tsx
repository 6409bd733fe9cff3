import { Trans, useLingui } from "@lingui/react/macro";
import { Copy, Download, Share2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { LINK_LIMIT } from "#engine/shared/text.ts";
import { encodeSong } from "#engine/tools/music/code.ts";
import { writeMidi } from "#engine/tools/music/midi.ts";
import { GAME_LIMITS, isPastLimits } from "#engine/tools/music/playable.ts";
import type { Song } from "#engine/tools/music/song.ts";
import { writeNumberedParts } from "#engine/tools/music/write-numbered.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { copyText } from "#ui/shared/components/copy-text.ts";
import { LinkSheet } from "#ui/shared/components/link-sheet.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { TabBar } from "#ui/shared/components/tab-bar.tsx";
import { download } from "#ui/shared/files/download.ts";
import { nameOf } from "../song/labels.ts";
import { formatChoices, type SongFormat } from "./formats.ts";
import { LimitsText, SongParts } from "./song-parts.tsx";
import { ClashNotice } from "./song-warnings.tsx";

interface CopyableProps {
  label: string;
  text: string;
  action: string;
  children?: ReactNode;
}

const Copyable = ({ label, text, action, children }: CopyableProps) => (
  <>
    <textarea
      className="input song-text"
      readOnly
      aria-label={label}
      value={text}
      onFocus={({ target }) => target.select()}
    />
    <div className="sheet-actions">
      <Button look="primary" icon={Copy} onClick={() => copyText(text)}>
        {action}
      </Button>
      {children}
    </div>
  </>
);

function Numbered({ song }: { song: Song }) {
  const { t } = useLingui();
  const texts = useMemo(() => writeNumberedParts(song), [song]);
  const count = texts.length;
  return texts.map((text, index) => {
    const number = index + 1;
    const action = count > 1 ? t`Copy part ${number} of ${count}` : t`Copy text`;
    return <Copyable key={number} label={t`Numbered notation`} text={text} action={action} />;
  });
}

export function ExportSheet({ song, onClose }: { song: Song; onClose(): void }) {
  const { t } = useLingui();
  const [kind, setKind] = useState<SongFormat>("code");
  const [isSharing, setSharing] = useState(false);
  const code = encodeSong(song);
  const path = `music/${encodeURIComponent(code ?? "")}`;
  const fewest = GAME_LIMITS.fewestNotes;

  const downloadMidi = () =>
    download(`${nameOf(song)}.mid`, new Blob([writeMidi(song).slice()], { type: "audio/midi" }));

  if (isSharing) return <LinkSheet path={path} onClose={onClose} />;
  return (
    <Sheet title={t`Export`} onClose={onClose}>
      <TabBar label={t`Format`} choices={formatChoices()} value={kind} onChange={setKind}>
        {kind === "code" && (
          <>
            <ClashNotice onShow={onClose} />
            {song.strums.length < fewest && (
              <Notice>
                <Trans>The game needs at least {fewest} notes.</Trans>
              </Notice>
            )}
            {code && (
              <Copyable label={t`Song code`} text={code} action={t`Copy code`}>
                <Button
                  icon={Share2}
                  disabled={path.length > LINK_LIMIT}
                  onClick={() => setSharing(true)}
                >
                  <Trans>Share</Trans>
                </Button>
              </Copyable>
            )}
            {isPastLimits(song.strums) && (
              <>
                <Notice>
                  <LimitsText song={song} />
                </Notice>
                <SongParts song={song} />
              </>
            )}
          </>
        )}
        {kind === "midi" && (
          <>
            <p className="muted">
              <Trans>
                A file for any music program. It comes back here with its scale and tempo.
              </Trans>
            </p>
            <Button look="primary" icon={Download} onClick={downloadMidi}>
              <Trans>Download MIDI</Trans>
            </Button>
          </>
        )}
        {kind === "numbered" && <Numbered song={song} />}
      </TabBar>
    </Sheet>
  );
}
