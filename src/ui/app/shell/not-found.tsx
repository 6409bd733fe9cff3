import { Trans, useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { Compass } from "lucide-react";
import { EmptyState } from "#ui/shared/components/surfaces.tsx";
import { usePageTitle } from "#ui/shared/hooks/page-title.ts";

export function NotFound() {
  const { t } = useLingui();
  usePageTitle(t`Page not found`);
  return (
    <EmptyState icon={Compass} title={<Trans>You seem to be lost in the Void</Trans>}>
      <ul className="muted">
        <li>
          <Trans>The address may be mistyped or cut short.</Trans>
        </li>
        <li>
          <Trans>The link may be for a tool that Voidsmith does not have.</Trans>
        </li>
      </ul>
      <Link to="/" replace className="button primary">
        <Trans>Back to home</Trans>
      </Link>
    </EmptyState>
  );
}
