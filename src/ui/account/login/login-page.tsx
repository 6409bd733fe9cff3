import { Trans, useLingui } from "@lingui/react/macro";
import { Link, useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { readAccount } from "#db/sync/account.ts";
import type { Session } from "#engine/sync/credentials.ts";
import { logIn, logOut, register } from "#net/account-api.ts";
import { Segmented } from "#ui/shared/components/fields.tsx";
import { OutsideLink } from "#ui/shared/components/outside-link.tsx";
import { readOrSkip } from "#ui/shared/storage/reading.ts";
import { enter } from "../sync/session.ts";
import { useAccount } from "../sync/use-account.ts";
import { AccountBox } from "./account-box.tsx";
import { AccountForm, useField } from "./form.tsx";
import { LeaveSheet } from "./leave-sheet.tsx";
import { Unavailable, useOffer } from "./offer.tsx";

interface Switch {
  from: string | undefined;
  to: Session;
}

/** Asks before one account's data is copied into another. */
function SwitchSheet({
  from,
  to: { user },
  ...events
}: Switch & { onLeft(): void; onClose(): void }) {
  const { t } = useLingui();
  return (
    <LeaveSheet
      title={t`Switch account`}
      user={from}
      labels={{ keep: t`Copy it into ${user}`, remove: t`Remove it here and switch` }}
      {...events}
    >
      <p>
        {from
          ? t`The data on this device belongs to ${from}. Should ${user} get it too?`
          : t`The data on this device came from another account. Should ${user} get it too?`}
      </p>
    </LeaveSheet>
  );
}

export function LoginPage() {
  const { t } = useLingui();
  const navigate = useNavigate();
  const offer = useOffer();
  const [isNew, setNew] = useState(false);
  const [agrees, setAgrees] = useState(false);
  const [switching, setSwitching] = useState<Switch>();
  const user = useAccount()?.user;
  const email = useField(t`Email`, "username");
  const password = useField(t`Password`, isNew ? "new-password" : "current-password");
  const isClosed = isNew && offer?.ok && !offer.value.canRegister;
  const obstacle = isClosed ? "closed" : offer?.ok === false ? offer.problem : undefined;

  async function finish(session: Session): Promise<void> {
    setSwitching(undefined);
    if (await enter(session)) await navigate({ to: "/setting", hash: "account" });
  }

  async function askOrFinish(session: Session): Promise<void> {
    const last = await readOrSkip(readAccount);
    if (last && last.accountId !== session.accountId)
      setSwitching({ from: last.user, to: session });
    else await finish(session);
  }

  return (
    <AccountBox title={isNew ? t`User Register` : t`User Login`}>
      <p className="muted">
        {user
          ? t`This device holds the data of ${user}.`
          : t`Scan on the PC, check on the phone. What is on this device joins your account.`}
      </p>
      <Segmented
        label={t`Account`}
        value={isNew}
        onChange={setNew}
        choices={[
          { value: false, label: t`Log in` },
          { value: true, label: t`Register` },
        ]}
      />
      {obstacle && <Unavailable problem={obstacle} />}
      <AccountForm
        fields={[email, password]}
        objection={isNew && !agrees ? t`Please agree to the terms first.` : undefined}
        action={isNew ? t`Register` : t`Log in`}
        disabled={!offer || obstacle === "noServer" || obstacle === "closed"}
        send={() => (isNew ? register : logIn)(email.value, password.value)}
        onAccepted={askOrFinish}
      >
        {isNew && (
          <label className="account-terms">
            <input
              type="checkbox"
              checked={agrees}
              onChange={(event) => setAgrees(event.target.checked)}
            />
            <span>
              <Trans>
                I agree to the{" "}
                <OutsideLink className="account-link" href={`${import.meta.env.BASE_URL}eula`}>
                  terms and privacy notice
                </OutsideLink>
              </Trans>
            </span>
          </label>
        )}
      </AccountForm>
      <Link to="/forgetpass" className="button quiet">
        <Trans>Forgot your password?</Trans>
      </Link>
      {switching && (
        <SwitchSheet
          {...switching}
          onLeft={() => finish(switching.to)}
          onClose={() => {
            void logOut(switching.to.token);
            setSwitching(undefined);
          }}
        />
      )}
    </AccountBox>
  );
}
