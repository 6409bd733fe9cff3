import { Trans, useLingui } from "@lingui/react/macro";
import { CloudCheck, CloudOff, RefreshCw } from "lucide-react";
import { useSnapshot } from "valtio";
import type { Account } from "#db/sync/account.ts";
import { Age } from "#ui/shared/components/age.tsx";
import { RowText } from "#ui/shared/components/rows.tsx";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import { describeProblem } from "../sync/problems.ts";
import { syncing } from "../sync/runner.ts";

export function SyncStatus({ account, waiting = 0 }: { account: Account; waiting?: number }) {
  const { t } = useLingui();
  const { user, token, syncedAt, usage, held } = account;
  const state = useSnapshot(syncing);
  const problem = token ? state.problem : "sessionEnded";
  const Icon = problem ? CloudOff : waiting > 0 || !syncedAt ? RefreshCw : CloudCheck;
  const [used, quota] = [usage?.usedBytes, usage?.quotaBytes].map((bytes = 0) =>
    formatNumber(bytes / 1e6),
  );
  return (
    <>
      <div className="sync-status" data-state={problem ? "stopped" : "running"}>
        <Icon aria-hidden />
        <RowText title={user}>
          {waiting > 0 ? (
            t`Changes waiting: ${waiting}`
          ) : syncedAt ? (
            <Trans>
              Synced <Age since={syncedAt} />
            </Trans>
          ) : (
            t`Not synced yet`
          )}
          {usage && ` · ${t`${used} of ${quota} MB used`}`}
        </RowText>
      </div>
      {held.length > 0 && (
        <Notice>
          <Trans>Some records are from a newer Voidsmith. Update the app to get them.</Trans>
        </Notice>
      )}
      {problem && <Notice>{describeProblem(problem)}</Notice>}
    </>
  );
}
