import { useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { Microscope, QrCode } from "lucide-react";
import { useState } from "react";
import type { Riven } from "#engine/rivens/card/riven.ts";
import { rivenCode } from "#engine/rivens/card/riven-code.ts";
import type { Appraisal } from "#engine/rivens/verdict/appraisal.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { RivenCard } from "#ui/game/rivens/riven-card.tsx";
import { type Answer, answered } from "#ui/game/rivens/searches.ts";
import { IconButton } from "#ui/shared/components/button.tsx";
import { Change } from "#ui/shared/components/change.tsx";
import { describeStanding } from "../common/describe-verdict.ts";
import { ShareRiven } from "../common/share-riven.tsx";

interface JudgedCardProps {
  riven: Riven;
  disposition: number | undefined;
  variant: string | undefined;
  /** A batch's cards have only a quick score, and no appraisal. */
  gain: Answer<{ gain: number; appraisal?: Appraisal }>;
}

/** A card with its gain and standing, and the ways to analyse and share it. */
export function JudgedCard({ riven, disposition, variant, gain }: JudgedCardProps) {
  const { t } = useLingui();
  const { rivens } = useGame().catalogue;
  const [isSharing, setSharing] = useState(false);
  const found = answered(gain);
  const standing = found?.appraisal?.standing;
  const unsettled = gain === "pending" ? "…" : t`Unknown`;
  return (
    <RivenCard riven={riven} disposition={disposition}>
      <div className="judged">
        <output aria-label={t`Real gain`} aria-busy={gain === "pending"}>
          {found ? <Change value={found.gain} /> : unsettled}
        </output>
        <Link
          to="/riven/$"
          params={{ _splat: rivenCode(rivens, riven) }}
          search={{ on: variant }}
          className="button quiet"
          aria-label={t`Analyse`}
          title={t`Analyse`}
        >
          <Microscope aria-hidden />
        </Link>
        <IconButton icon={QrCode} label={t`Share`} onClick={() => setSharing(true)} />
      </div>
      {(gain === "pending" || standing !== undefined) && (
        <p className="hint judged-standing">
          {standing !== undefined && describeStanding(standing)}
        </p>
      )}
      {isSharing && (
        <ShareRiven riven={riven} variant={variant} onClose={() => setSharing(false)} />
      )}
    </RivenCard>
  );
}
