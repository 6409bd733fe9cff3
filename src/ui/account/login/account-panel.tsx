import "./account.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { LogOut, RefreshCw } from "lucide-react";
import { useState } from "react";
import { useSnapshot } from "valtio";
import type { Account } from "#db/sync/account.ts";
import { countWaiting } from "#db/sync/replica.ts";
import { logOutOthers } from "#net/account-api.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { useStored } from "#ui/shared/storage/reading.ts";
import { showError, showToast } from "#ui/shared/toasts.ts";
import { describeProblem } from "../sync/problems.ts";
import { syncing, syncNow } from "../sync/runner.ts";
import { useAccount } from "../sync/use-account.ts";
import { DeleteSheet, PasswordSheet } from "./account-sheets.tsx";
import { LeaveSheet } from "./leave-sheet.tsx";
import { SyncStatus } from "./sync-status.tsx";

function LoginLink() {
  return (
    <Link to="/login" className="button primary">
      <Trans>Log in or register</Trans>
    </Link>
  );
}

function LoggedIn({ account }: { account: Account }) {
  const { t } = useLingui();
  const { token } = account;
  const { isBusy } = useSnapshot(syncing);
  // Counting reads every table, and each write of a sync would restart it, so it waits for the sync to end.
  const counted = useStored(async () => (isBusy ? null : countWaiting()), [isBusy]);
  const [waiting, setWaiting] = useState<number>();
  if (typeof counted === "number" && counted !== waiting) setWaiting(counted);
  const [sheet, setSheet] = useState<"logout" | "password" | "delete">();
  const close = () => setSheet(undefined);

  async function endOthers(own: string): Promise<void> {
    const reply = await logOutOthers(own);
    if (reply.ok) showToast({ text: t`Your other devices are logged out.` });
    else showError(describeProblem(reply.problem));
  }

  return (
    <>
      <SyncStatus account={account} waiting={waiting} />
      <div className="sheet-actions">
        {token ? (
          <Button icon={RefreshCw} aria-busy={isBusy} onClick={syncNow}>
            <Trans>Sync now</Trans>
          </Button>
        ) : (
          <LoginLink />
        )}
        <Button icon={LogOut} onClick={() => setSheet("logout")}>
          <Trans>Log out</Trans>
        </Button>
      </div>
      {token && (
        <div className="cluster account-more">
          <Button look="quiet" onClick={() => setSheet("password")}>
            <Trans>Change password</Trans>
          </Button>
          <Button look="quiet" onClick={() => endOthers(token)}>
            <Trans>Log out other devices</Trans>
          </Button>
          <Button look="quiet" onClick={() => setSheet("delete")}>
            <Trans>Delete account</Trans>
          </Button>
        </div>
      )}
      {sheet === "logout" && (
        <LeaveSheet
          title={t`Log out`}
          user={account.user}
          labels={{ keep: t`Keep it here`, remove: t`Remove it from this device` }}
          isKeepingUsual
          onLeft={close}
          onClose={close}
        >
          <p>{t`Keep your data on this device?`}</p>
        </LeaveSheet>
      )}
      {sheet === "password" && token && <PasswordSheet token={token} onClose={close} />}
      {sheet === "delete" && token && <DeleteSheet token={token} onClose={close} />}
    </>
  );
}

export function AccountPanel() {
  const account = useAccount();
  return (
    <div id="account">
      <Panel title={<Trans>Account and sync</Trans>}>
        {account?.user ? (
          <LoggedIn account={account} />
        ) : (
          <>
            <p className="hint">
              <Trans>
                An account keeps your data the same on all your devices. Nothing here needs one.
              </Trans>
            </p>
            <LoginLink />
          </>
        )}
      </Panel>
    </div>
  );
}
