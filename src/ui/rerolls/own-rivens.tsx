import { Trans, useLingui } from "@lingui/react/macro";
import { listCollection, listHistory } from "#db/rivens.ts";
import { failed } from "#engine/result.ts";
import type { Riven } from "#engine/riven/riven.ts";
import { readRivenLink } from "#engine/riven/riven-link.ts";
import { LINK_LIMIT } from "#engine/text.ts";
import { TextForm } from "../components/text-form.tsx";
import { describeLinkLimit } from "../game/describe.ts";
import { useGame } from "../game/use-game.ts";
import { describeCodeProblem } from "../riven/describe.ts";
import { RivenSummary } from "../riven/kept/riven-summary.tsx";
import { useKept } from "../riven/kept/use-kept.ts";

async function listOwn() {
  const own = [...(await listHistory()), ...(await listCollection())];
  return [...new Map(own.map((stored) => [stored.id, stored])).values()];
}

/** The analyser's history and collection, and a box for a link. */
export function OwnRivens({ onPick }: { onPick(riven: Riven): void }) {
  const { t } = useLingui();
  const { catalogue } = useGame();
  const kept = useKept(listOwn);
  const own = Array.isArray(kept) ? kept : [];

  function submit(text: string): string | undefined {
    if (text.length > LINK_LIMIT) return describeLinkLimit();
    const read = readRivenLink(catalogue, text) ?? failed({ kind: "damaged" } as const);
    if (!read.ok) return describeCodeProblem(read.problem);
    onPick(read.value);
    return undefined;
  }

  return (
    <>
      <TextForm label={t`Riven link or code`} action={t`Start`} onSubmit={submit} />
      {kept && own.length === 0 && (
        <p className="hint">
          <Trans>Rivens that you scan or enter in the analyser appear here.</Trans>
        </p>
      )}
      <ul className="rows">
        {own.map(
          ({ stored, riven }) =>
            riven && (
              <li key={stored.id}>
                <button type="button" className="row" onClick={() => onPick(riven)}>
                  <RivenSummary riven={riven} />
                </button>
              </li>
            ),
        )}
      </ul>
    </>
  );
}
