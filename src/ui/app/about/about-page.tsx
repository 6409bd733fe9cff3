import { Trans, useLingui } from "@lingui/react/macro";
import { OutsideLink } from "#ui/shared/components/outside-link.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { usePageTitle } from "#ui/shared/hooks/page-title.ts";
import notice from "../../../../NOTICE?raw";
import { ReleaseNotes } from "../notices/release-notes.tsx";
import { CREDITS } from "./credits.ts";
import { SmallPrint } from "./small-print.tsx";

export function AboutPage() {
  const { t } = useLingui();
  usePageTitle(t`About`);
  return (
    <div className="stack narrow-page">
      <h1>{t`About Voidsmith`}</h1>
      <p className="muted">
        <Trans>
          A free, unofficial fan tool for Warframe. Digital Extremes neither made nor endorses it.
          Its code is under the MIT licence, and its game data under the terms below.
        </Trans>
      </p>
      <Panel title={t`What is new`}>
        <ReleaseNotes />
      </Panel>
      <Panel title={t`Credits and licences`}>
        <ul className="rows">
          {CREDITS.map(({ name, url, licence, gives }) => (
            <li key={name}>
              <OutsideLink className="row" href={url}>
                <span className="row-text">
                  <span className="cluster">
                    <strong>{name}</strong>
                    {licence && <span className="tag">{licence}</span>}
                  </span>
                  <span className="hint">{t(gives)}</span>
                </span>
              </OutsideLink>
            </li>
          ))}
        </ul>
        <details className="disclosure">
          <summary>{t`Full notice`}</summary>
          <pre lang="en">{notice}</pre>
        </details>
        <OutsideLink className="button" href={`${import.meta.env.BASE_URL}licences.txt`}>
          <Trans>All licences</Trans>
        </OutsideLink>
      </Panel>
      <SmallPrint />
    </div>
  );
}
