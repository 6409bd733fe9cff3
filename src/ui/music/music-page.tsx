import "./music.css";
import { useNavigate, useParams } from "@tanstack/react-router";
import { useEffect, useEffectEvent, useState } from "react";
import { subscribe } from "valtio";
import { keepSong, markLastSong, watchSong } from "#db/songs.ts";
import { isSameSong } from "#engine/music/song.ts";
import { Notice } from "../components/surfaces.tsx";
import { Loading } from "../shell/load-states.tsx";
import { save } from "../storage/saving.ts";
import { type Arranger, ArrangerContext, createArranger } from "./arranger.ts";
import { readSongLink } from "./exchange/read-text.ts";
import { openCodedSong, openLastSong } from "./open-song.ts";
import { PianoRoll } from "./roll/piano-roll.tsx";
import { NoteTools, RollTools } from "./roll/roll-tools.tsx";
import { SongHeader } from "./song-header.tsx";
import { SongPanel } from "./song-panel.tsx";
import { SongWarnings } from "./song-warnings.tsx";
import { StringsPanel } from "./strings-panel.tsx";
import { Tablature } from "./tablature.tsx";
import { Transport } from "./transport.tsx";

export function MusicPage() {
  const code = useParams({ strict: false, select: ({ _splat = "" }) => _splat });
  const navigate = useNavigate();
  const [arranger, setArranger] = useState<Arranger>();
  const [linkProblem, setLinkProblem] = useState<string>();

  /** Once the song is no longer the link's, a reload must not bring the link's back. */
  function leaveLink(): void {
    if (code) void navigate({ to: "/music", search: true, replace: true, resetScroll: false });
  }

  const openAddress = useEffectEvent(async (linked: string) => {
    const read = linked ? readSongLink(linked) : undefined;
    setLinkProblem(read?.ok === false ? read.problem : undefined);
    return read?.ok ? openCodedSong(read.value) : (arranger ?? openLastSong());
  });

  useEffect(() => {
    let isCurrent = true;
    void openAddress(code).then((opened) => isCurrent && setArranger(opened));
    return () => {
      isCurrent = false;
    };
  }, [code]);

  const keepEdit = useEffectEvent(({ id, song }: Arranger) => {
    void save(() => keepSong(id, song()));
    leaveLink();
  });

  useEffect(() => {
    if (!arranger) return undefined;
    // A failure shows when the song itself is saved.
    markLastSong(arranger.id).catch(() => {});
    const unsubscribe = subscribe(arranger.history.state, () => keepEdit(arranger));
    // Or the next edit here would overwrite one made elsewhere.
    const watch = watchSong(arranger.id, (song) => {
      if (!isSameSong(song, arranger.song())) setArranger(createArranger(arranger.id, song));
    });
    return () => {
      watch.unsubscribe();
      unsubscribe();
      arranger.player.stop();
    };
  }, [arranger]);

  if (!arranger) return <Loading />;
  return (
    <ArrangerContext value={arranger}>
      <div className="music">
        <SongHeader
          onOpen={(opened) => {
            setArranger(opened);
            leaveLink();
          }}
        />
        {linkProblem && <Notice onDismiss={leaveLink}>{linkProblem}</Notice>}
        <Transport />
        <div key={arranger.id} className="music-columns">
          <div className="music-roll">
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
