import { useCallback, useEffect, useRef, useState } from "react";
import type { Catalogue } from "#engine/catalogue/catalogue.ts";
import type { AnyBuild } from "#engine/links/any-build.ts";
import type { LinkNotice } from "#engine/links/notices.ts";
import type { LinkProblem } from "#engine/links/read-code.ts";
import { useGame } from "../game/use-game.ts";
import { createHistory, type History } from "../loadout/history.ts";
import type { Opened } from "./stored.ts";

type Visit<Step extends object> =
  | { address: string; problem: LinkProblem }
  | { key: number; history: History<Step>; notices: LinkNotice[] };

let visits = 0;

/** Opens each address that the player follows. `onWrite` is told of those that the builder writes itself. */
export function useVisit<Step extends { build: AnyBuild }>(
  address: string,
  open: (catalogue: Catalogue, address: string) => Promise<Opened<Step["build"]>>,
) {
  const { catalogue } = useGame();
  const [visit, setVisit] = useState<Visit<Step>>();
  const written = useRef<string>(undefined);
  const onWrite = useCallback((own: string) => {
    written.current = own;
  }, []);

  useEffect(() => {
    if (address === written.current) return undefined;
    written.current = undefined;
    let isCurrent = true;
    void open(catalogue, address).then((result) => {
      if (!isCurrent) return;
      if (!result.ok) return setVisit({ address, problem: result.problem });
      const { build, notices } = result.value;
      setVisit({ key: ++visits, history: createHistory({ build } as Step), notices });
    });
    return () => {
      isCurrent = false;
    };
  }, [catalogue, address, open]);

  return { visit, onWrite };
}
