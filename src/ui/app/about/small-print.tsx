import "./small-print.css";
import { Trans } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { DATA_DATE } from "#engine/model/catalogue/generated/manifest.ts";
import { formatDate } from "#ui/shared/i18n/format.ts";
import { OperatorLinks } from "#ui/shared/operator/operator-links.tsx";

export function SmallPrint() {
  const date = formatDate(DATA_DATE);
  return (
    <footer className="stack hint small-print">
      <div className="cluster">
        <Link to="/about" className="button quiet" activeProps={{ style: { display: "none" } }}>
          <Trans>About</Trans>
        </Link>
        <Link to="/eula" className="button quiet">
          <Trans>Terms and privacy</Trans>
        </Link>
        <Link to="/debug" className="button quiet">
          <Trans>Diagnostics</Trans>
        </Link>
        <OperatorLinks look="quiet" />
      </div>
      <p>
        Voidsmith {import.meta.env.VERSION} ·{" "}
        <Trans>
          Items up to {date}. An unofficial fan tool; Warframe belongs to Digital Extremes.
        </Trans>
      </p>
    </footer>
  );
}
