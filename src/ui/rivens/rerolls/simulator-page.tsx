import "./rerolls.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Dices, Sparkles } from "lucide-react";
import { useMemo, useState } from "react";
import { useSnapshot } from "valtio";
import { Button } from "#ui/shared/components/button.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { EmptyState, Notice } from "#ui/shared/components/surfaces.tsx";
import { VisitBanner } from "#ui/shared/components/visit-banner.tsx";
import { usePageTitle } from "#ui/shared/hooks/page-title.ts";
import { settings } from "#ui/shared/storage/settings.ts";
import { layoutOdds } from "./own-run.ts";
import { RunView } from "./run-view.tsx";
import { StartForm } from "./start-form.tsx";
import { usePlayedRun } from "./use-played-run.ts";

export function SimulatorPage() {
  const { t } = useLingui();
  const { isLoaded, problem, played, visit, start, leave } = usePlayedRun();
  const layouts = useSnapshot(layoutOdds.state);
  const ruleSet = useSnapshot(settings).rules;
  const rules = useMemo(() => ({ ...layouts, rules: ruleSet }), [layouts, ruleSet]);
  const [isStarting, setStarting] = useState(false);
  const close = () => setStarting(false);
  const title = t`Riven Simulator`;
  usePageTitle(title);

  return (
    <div className="stack simulator" aria-busy={!isLoaded}>
      {problem && <Notice onDismiss={leave}>{problem}</Notice>}
      {isLoaded && !played && (
        <EmptyState icon={Dices} title={title}>
          <p className="muted">
            <Trans>
              Reroll as often as you like, and learn what your next rolls are worth before you spend
              the Kuva.
            </Trans>
          </p>
          <div className="panel">
            <StartForm rules={rules} onStart={start} />
          </div>
        </EmptyState>
      )}
      {played && (
        <>
          <header className="page-header">
            <h1>{title}</h1>
            <Button icon={Sparkles} onClick={() => setStarting(true)}>
              <Trans>New run</Trans>
            </Button>
          </header>
          {visit && (
            <VisitBanner
              text={
                visit.hasOwn
                  ? t`This run is from a link. Your own stays as it is.`
                  : t`This run is from a link, and is not saved.`
              }
            >
              <Button onClick={visit.keep}>
                <Trans>Keep this run</Trans>
              </Button>
              {visit.hasOwn && (
                <Button look="quiet" onClick={leave}>
                  <Trans>Back to mine</Trans>
                </Button>
              )}
            </VisitBanner>
          )}
          <RunView played={played} rules={rules} layouts={layouts} />
        </>
      )}
      {isStarting && (
        <Sheet title={t`New run`} onClose={close}>
          <StartForm
            rules={rules}
            onStart={(run, veiled) => {
              start(run, veiled);
              close();
            }}
          />
        </Sheet>
      )}
    </div>
  );
}
