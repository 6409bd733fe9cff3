import { useEffect, useRef, useState } from "react";
import { markCount } from "#engine/rivens/reading/reading.ts";
import { TEXT_LIMIT } from "#engine/shared/text.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { decodeImage } from "#ui/shared/files/decode.ts";
import { readCardText } from "#workers/ocr/ocr.ts";
import { MOST_IMAGES, type ScanProblem } from "./problems.ts";
import { type ReadCard, readImage } from "./read-image.ts";
import { findReader } from "./readers.ts";
import { type Scan, scanOf } from "./scan.ts";
import { loadVocabulary } from "./vocabulary.ts";

interface Failure {
  problem: ScanProblem;
  /** Only where there were several. */
  file?: string;
}

/** Images that wait for a reader: their first, or the precise one after a read that failed its checks. */
export interface Offer {
  files: File[];
  needs: "any" | "precise";
  /** Of when the images were chosen, which may be a long download ago. */
  onScans: OnScans;
}

interface ScannerState {
  /** A text has no count of images. */
  progress?: { done: number; total: number } | "text";
  failures?: Failure[];
  offer?: Offer;
}

export type OnScans = (scans: Scan[]) => void;

/** About 30 cards, which take long enough to be worth a word. */
const LONG_TEXT = 2000;

const failure = (problem: ScanProblem): ScannerState => ({ failures: [{ problem }] });

const nameAmong = (files: File[], { name }: File) => (files.length > 1 ? name : undefined);

/** No download is asked for a file that could not be read anyway. */
async function waitForReader(files: File[], onScans: OnScans): Promise<ScannerState> {
  const failures: Failure[] = [];
  for (const file of files) {
    const decoded = await decodeImage(file, 1);
    if (decoded.ok) return { offer: { files, needs: "any", onScans } };
    failures.push({ problem: decoded.problem, file: nameAmong(files, file) });
  }
  return { failures };
}

/** One job at a time: a new one, or leaving the page, cancels the last. */
function useScanJob() {
  const [state, setState] = useState<ScannerState>({});
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  /** True if nothing went wrong. */
  async function run(job: (signal: AbortSignal) => Promise<ScannerState>): Promise<boolean> {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const outcome = await job(signal).catch(() => failure("notLoaded"));
    if (!signal.aborted) setState(outcome);
    return !signal.aborted && !outcome.failures?.length;
  }

  return { state, setState, run, clear: () => run(async () => ({})) };
}

/** Text and images are read apart, so that typing one card does not give up the scan of another. */
export function useScanner(expectScans: () => OnScans) {
  const { rivens } = useGame().catalogue;
  const [texts, images] = [useScanJob(), useScanJob()];

  function dismissFailures(): void {
    for (const job of [texts, images]) job.setState(({ failures: _, ...rest }) => rest);
  }

  const scanText = (text: string, onScans = expectScans()) =>
    texts.run(async (signal) => {
      dismissFailures();
      if (text.length > TEXT_LIMIT) return failure("tooLong");
      if (text.length > LONG_TEXT) texts.setState({ progress: "text" });
      const read = await readCardText(await loadVocabulary(rivens), text, signal);
      if (!read.ok) return failure(read.problem);
      onScans(read.value.map((reading) => scanOf(rivens, { reading })));
      return {};
    });

  const scanImages = (files: File[], onScans = expectScans()) =>
    images.run(async (signal) => {
      dismissFailures();
      if (files.length > MOST_IMAGES) return failure("tooManyImages");
      const reader = await findReader();
      if (!reader) return waitForReader(files, onScans);
      const vocabulary = await loadVocabulary(rivens);
      const cards: ReadCard[] = [];
      const failures: Failure[] = [];
      for (const [done, file] of files.entries()) {
        signal.throwIfAborted();
        images.setState({ progress: { done, total: files.length } });
        const read = await readImage(vocabulary, reader, file, signal);
        if (read.ok) cards.push(...read.value);
        else failures.push({ problem: read.problem, file: nameAmong(files, file) });
      }
      signal.throwIfAborted();
      if (cards.length > 0) onScans(cards.map((card) => scanOf(rivens, card)));
      const mayDoBetter =
        cards.some(({ reading }) => markCount(reading) > 0) ||
        failures.some(({ problem }) => ["noCard", "collapsed", "readerFailed"].includes(problem));
      return reader === "standard" && mayDoBetter
        ? { failures, offer: { files, needs: "precise", onScans } }
        : { failures };
    });

  const shown = images.state.progress ? images : texts;
  return {
    progress: shown.state.progress,
    cancel: shown.clear,
    failures: [texts, images].flatMap(({ state }) => state.failures ?? []),
    dismissFailures,
    offer: images.state.offer,
    dismissOffer: images.clear,
    scanText,
    scanImages,
    report: (problem: ScanProblem) => images.run(async () => failure(problem)),
  };
}
