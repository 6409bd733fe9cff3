import "./music.css";
import { useLingui } from "@lingui/react/macro";
import { useNavigate } from "@tanstack/react-router";
import { useEffect, useEffectEvent } from "react";
import { useSnapshot } from "valtio";
import { Button } from "#ui/shared/components/button.tsx";
import { Loading } from "#ui/shared/components/load-states.tsx";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { VisitBanner } from "#ui/shared/components/visit-banner.tsx";
import { SongWarnings } from "./exchange/song-warnings.tsx";
import { PianoRoll } from "./roll/piano-roll.tsx";
import { NoteTools, RollTools } from "./roll/roll-tools.tsx";
import { type Arranger, ArrangerContext } from "./song/arranger.ts";
import { keepVisit, openLastSong, own } from "./song/open-song.ts";
import { SongHeader } from "./song-header.tsx";
import { SongPanel } from "./song-panel.tsx";
import { StringsPanel } from "./strings-panel.tsx";
import { Tablature } from "./tablature.tsx";
import { Transport } from "./transport.tsx";
import { useSongLink } from "./use-song-link.ts";

export function MusicPage() {
  const { t } = useLingui();
  const navigate = useNavigate();
  const link = useSongLink();
  const { visit, problem } = link ?? {};
  const mine = useSnapshot(own).arranger as Arranger | undefined;
  const arranger = link && (visit ?? mine);
  const isOwn = link !== undefined && !visit;
  const isKept = visit !== undefined && visit.id === mine?.id;

  /** Unless the linked song was kept, Back returns to it with its edits. */
  function leaveLink(): void {
    if (visit || problem)
      void navigate({ to: "/music", search: true, replace: isKept || !visit, resetScroll: false });
  }
  const onKept = useEffectEvent(leaveLink);

  useEffect(() => {
    if (isKept) onKept();
  }, [isKept]);
  useEffect(() => {
    if (isOwn) void openLastSong();
  }, [isOwn]);
  useEffect(() => arranger?.player.stop, [arranger]);

  if (!arranger) return <Loading />;
  return (
    <ArrangerContext value={arranger}>
      <div className="stack music">
        <SongHeader onOpened={leaveLink} />
        {problem && <Notice onDismiss={leaveLink}>{problem}</Notice>}
        {visit && (
          <VisitBanner text={t`This song is from a link, and changes nothing of yours.`}>
            <Button onClick={() => keepVisit(visit)}>{t`Keep song`}</Button>
          </VisitBanner>
        )}
        <Transport />
        <div key={arranger.id} className="stack music-columns">
          <div className="stack music-roll">
            <RollTools />
            <PianoRoll />
            <NoteTools />
            <SongWarnings />
          </div>
          <Tablature />
          <StringsPanel />
          <SongPanel />
        </div>
      </div>
    </ArrangerContext>
  );
}
