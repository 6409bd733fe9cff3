import { lazy, useEffect, useState } from "react";
import { markSeen, readSeen, type Seen } from "#db/local/seen.ts";
import { Optional } from "#ui/shared/components/optional.tsx";
import { useLoaded } from "#ui/shared/hooks/use-loaded.ts";
import { hasStoredAnything } from "#ui/shared/storage/has-stored.ts";
import { Welcome } from "./welcome.tsx";

const FirstWeapons = lazy(async () => ({
  default: (await import("./first-weapons.tsx")).FirstWeapons,
}));

/** By the quick setup, an import or a sync. */
async function hasAnsweredElsewhere(): Promise<boolean> {
  if (readSeen().intro || !(await hasStoredAnything())) return false;
  return (await import("#db/player/inventory.ts")).hasToldWhatTheyOwn();
}

/** A first visit's question, and then its choice of weapons. */
export function FirstSteps() {
  const [{ intro, offersWeapons }, setSeen] = useState(readSeen);
  const [isAskedAgain, setAskedAgain] = useState(false);
  const isAnswered = useLoaded(hasAnsweredElsewhere);
  function mark(change: Seen): void {
    markSeen(change);
    setSeen((seen) => ({ ...seen, ...change }));
    setAskedAgain(false);
  }
  useEffect(() => {
    if (isAnswered) markSeen({ intro: true });
  }, [isAnswered]);

  if (isAskedAgain || !(intro || isAnswered))
    return <Welcome onDone={() => mark({ intro: true, offersWeapons: true })} />;
  if (!offersWeapons) return null;
  return (
    <Optional>
      <FirstWeapons
        onAskAgain={() => setAskedAgain(true)}
        onDone={() => mark({ offersWeapons: false })}
      />
    </Optional>
  );
}
