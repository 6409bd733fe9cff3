import { proxy } from "valtio";
import { beatsBetween, ticksPerBar } from "#engine/tools/music/beats.ts";
import {
  LAST_TICK,
  lastTickOf,
  type Song,
  soundOf,
  TICKS_PER_SECOND,
} from "#engine/tools/music/song.ts";
import { createSpeaker, type Speaker } from "./speaker.ts";

/** Timers are late when the page is busy, so notes go to the sound card ahead of their time. */
const AHEAD_SECONDS = 0.3;
const TIMER_MILLISECONDS = 30;
const START_SECONDS = 0.08;
const RING_TICKS = TICKS_PER_SECOND;

interface Run {
  speaker: Speaker;
  timer: ReturnType<typeof setInterval>;
  /** The cursor waits here during a count-in. */
  from: number;
  /** When tick 0 sounds. */
  origin: number;
  ticksPerSecond: number;
  scheduledTo: number;
}

/** Plays whatever the song is at each moment, so an edit is heard without stopping. */
export function createPlayer(currentSong: () => Song) {
  const state = proxy({
    mode: "stopped" as "stopped" | "playing" | "recording",
    /** The cursor. */
    tick: 0,
    /** Counted, so that a jump to where the cursor already is still brings it into sight. */
    jumps: 0,
    hasMetronome: false,
    /** The game's Slow Playback. */
    isSlow: false,
  });
  let run: Run | undefined;

  const heardTick = ({ speaker, origin, ticksPerSecond }: Run) =>
    (speaker.heardTime() - origin) * ticksPerSecond;

  /** The cursor's tick, with a fraction while playing. */
  const position = () => (run ? Math.max(run.from, heardTick(run)) : state.tick);

  function stop(): void {
    clearInterval(run?.timer);
    run?.speaker.close();
    run = undefined;
    state.mode = "stopped";
  }

  function advance(): void {
    if (!run) return;
    const { speaker, origin, ticksPerSecond, from, scheduledTo } = run;
    const { scale, tempo, strums } = currentSong();
    const timeOf = (tick: number) => origin + tick / ticksPerSecond;
    const to = (speaker.now() + AHEAD_SECONDS - origin) * ticksPerSecond;
    // After a stall, the notes that were missed must not all sound at once.
    const first = Math.max(from, scheduledTo, heardTick(run) - 1);
    for (const strum of strums)
      if (strum.tick >= first && strum.tick < to)
        speaker.strum(soundOf(scale, strum), timeOf(strum.tick));
    if (state.hasMetronome)
      for (const { tick, startsBar } of beatsBetween(scheduledTo, to, tempo))
        speaker.click(timeOf(tick), startsBar);
    run.scheduledTo = to;

    state.tick = Math.floor(position());
    if (state.tick < (state.mode === "recording" ? LAST_TICK : lastTickOf(strums) + RING_TICKS))
      return;
    stop();
    state.tick = 0;
  }

  function start(mode: "playing" | "recording"): void {
    stop();
    const speaker = createSpeaker();
    const countIn =
      mode === "recording" && state.hasMetronome ? ticksPerBar(currentSong().tempo) : 0;
    const ticksPerSecond = TICKS_PER_SECOND / (state.isSlow ? 2 : 1);
    const [from, scheduledTo] = [state.tick, state.tick - countIn];
    const origin = speaker.now() + START_SECONDS - scheduledTo / ticksPerSecond;
    const timer = setInterval(advance, TIMER_MILLISECONDS);
    run = { speaker, timer, from, origin, ticksPerSecond, scheduledTo };
    state.mode = mode;
    advance();
  }

  function seek(tick: number): void {
    state.tick = tick;
    state.jumps++;
    if (state.mode !== "stopped") start(state.mode);
  }

  return {
    state,
    position,
    stop,
    seek,
    /** The tick for a note played now. Undefined unless it is recording, and past the count-in. */
    recordingTick: () =>
      run && state.mode === "recording" && heardTick(run) > run.from - 2
        ? Math.round(position())
        : undefined,
    /** Identifies one run from start to stop, so that a recording is undone as one step. */
    take: (): unknown => run,
    togglePlaying(): void {
      if (!run && state.tick >= lastTickOf(currentSong().strums)) state.tick = 0;
      if (run) stop();
      else start("playing");
    },
    toggleRecording: () => (state.mode === "recording" ? stop() : start("recording")),
    toggleSlow(): void {
      state.isSlow = !state.isSlow;
      seek(state.tick);
    },
  };
}
