import "./rerolls.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Dices, Sparkles } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import { useSnapshot } from "valtio";
import type { Run } from "#engine/rerolls/run.ts";
import { Button } from "../components/button.tsx";
import { Sheet } from "../components/sheet.tsx";
import { EmptyState, Notice } from "../components/surfaces.tsx";
import { useGame } from "../game/use-game.ts";
import { settings } from "../settings/settings.ts";
import { usePageTitle } from "../shell/page-title.ts";
import { RunView } from "./run-view.tsx";
import { layoutOdds, loadSimulator, simulator } from "./simulator.ts";
import { StartForm } from "./start-form.tsx";
import { useLinkedRun } from "./use-linked-run.ts";

export function SimulatorPage() {
  const { t } = useLingui();
  const { catalogue } = useGame();
  const { isLoaded, run } = useSnapshot(simulator);
  const layouts = useSnapshot(layoutOdds.state);
  const ruleSet = useSnapshot(settings).rules;
  const rules = useMemo(() => ({ ...layouts, rules: ruleSet }), [layouts, ruleSet]);
  const link = useLinkedRun(isLoaded);
  const [isStarting, setStarting] = useState(false);
  const close = () => setStarting(false);
  const title = t`Riven Simulator`;
  usePageTitle(title);
  useEffect(() => void loadSimulator(catalogue), [catalogue]);

  return (
    <div className="stack simulator" aria-busy={!isLoaded}>
      {link.problem && <Notice onDismiss={link.dismiss}>{link.problem}</Notice>}
      {isLoaded && !run && (
        <EmptyState icon={Dices} title={title}>
          <p className="muted">
            <Trans>
              Reroll as often as you like, and learn what your next rolls are worth before you spend
              the Kuva.
            </Trans>
          </p>
          <div className="panel">
            <StartForm rules={rules} />
          </div>
        </EmptyState>
      )}
      {run && (
        <>
          <header>
            <h1>{title}</h1>
            <Button icon={Sparkles} onClick={() => setStarting(true)}>
              <Trans>New run</Trans>
            </Button>
          </header>
          <RunView run={run as Run} rules={rules} layouts={layouts} />
        </>
      )}
      {isStarting && (
        <Sheet title={t`New run`} onClose={close}>
          <StartForm rules={rules} onStart={close} />
        </Sheet>
      )}
    </div>
  );
}
