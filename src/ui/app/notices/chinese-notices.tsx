import "./notices.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { X } from "lucide-react";
import { useEffect, useState } from "react";
import { markSeen, readSeen, type Seen } from "#db/local/seen.ts";
import { Button, IconButton } from "#ui/shared/components/button.tsx";
import { OutsideLink } from "#ui/shared/components/outside-link.tsx";
import { useOperatorLinks } from "#ui/shared/operator/site.ts";

const WEEK_MILLISECONDS = 7 * 24 * 3_600_000;

export function ChinaServerNotice() {
  const { t } = useLingui();
  const [isShown, setShown] = useState(() => !readSeen().chinaServerNotice);
  useEffect(() => void markSeen({ chinaServerNotice: true }), []);
  if (!isShown) return null;
  return (
    <aside className="banner" aria-label={t`China server`}>
      <p>
        <Trans>On the China server? Choose its translation under Language.</Trans>
      </p>
      <Link to="/setting" className="button" onClick={() => setShown(false)}>
        <Trans>Switch now</Trans>
      </Link>
      <IconButton icon={X} label={t`Dismiss`} onClick={() => setShown(false)} />
    </aside>
  );
}

export function DonationQuestion() {
  const { t } = useLingui();
  const { donate } = useOperatorLinks();
  const [isDue, setDue] = useState(() => {
    const { donation, firstVisitAt = Date.now() } = readSeen();
    return !donation && Date.now() - firstVisitAt >= WEEK_MILLISECONDS;
  });
  if (!isDue || !donate) return null;

  function answer(donation: Seen["donation"]): void {
    markSeen({ donation });
    setDue(false);
  }
  return (
    <aside className="banner" aria-label={t`Donate`}>
      <p>
        <Trans>Has Voidsmith been of use? A donation helps to keep this site running.</Trans>
      </p>
      <OutsideLink className="button primary" href={donate} onClick={() => answer("yes")}>
        <Trans>Donate</Trans>
      </OutsideLink>
      <Button look="quiet" onClick={() => answer("no")}>
        <Trans>No, thanks</Trans>
      </Button>
    </aside>
  );
}
