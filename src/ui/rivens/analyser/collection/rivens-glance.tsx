import { type KeptRiven, listCollection } from "#db/player/rivens.ts";
import { VERDICTS } from "#engine/rivens/verdict/verdict.ts";
import { recordOf } from "#engine/shared/records.ts";
import { NO_RIVENS, useGlance } from "#ui/game/owning/glances.ts";
import { type Kept, useKept } from "#ui/game/rivens/use-kept.ts";
import type { Row } from "./rows.ts";
import { useRows } from "./use-rows.ts";

const tally = (rows: readonly Row[]) => ({
  total: rows.length,
  waiting: rows.filter(({ appraisal }) => appraisal === "pending").length,
  counts: recordOf(
    VERDICTS,
    (kind) => rows.filter(({ judgement }) => judgement?.verdict.kind === kind).length,
  ),
});

function Verdicts({ items }: { items: readonly Kept<KeptRiven>[] }) {
  const { rows, isRestored } = useRows(items);
  useGlance("rivens", isRestored ? tally(rows) : undefined);
  return null;
}

/** A part of its own, so that a player with no rivens downloads no prices. */
function NoRivens() {
  useGlance("rivens", NO_RIVENS);
  return null;
}

/** Reports the collection's verdicts to Home, and draws nothing. */
export function RivensGlance() {
  const items = useKept(listCollection);
  if (!items) return null;
  return items === "unavailable" || items.length === 0 ? <NoRivens /> : <Verdicts items={items} />;
}
