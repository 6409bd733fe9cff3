import { Trans, useLingui } from "@lingui/react/macro";
import { Link, useLocation, useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { askForReset, resetPassword } from "#net/account-api.ts";
import { showToast } from "#ui/shared/toasts.ts";
import { AccountBox } from "./account-box.tsx";
import { AccountForm, useField } from "./form.tsx";
import { Unavailable, useOffer } from "./offer.tsx";

function AskForLink() {
  const { t } = useLingui();
  const offer = useOffer();
  const email = useField(t`Email`, "username");
  const [isSent, setSent] = useState(false);
  const obstacle = offer?.ok ? (offer.value.canReset ? undefined : "noMail") : offer?.problem;

  return (
    <>
      {obstacle && <Unavailable problem={obstacle} />}
      <AccountForm
        fields={[email]}
        action={t`Send reset link`}
        disabled={!offer || obstacle === "noServer" || obstacle === "noMail"}
        send={() => askForReset(email.value).finally(() => setSent(false))}
        onAccepted={() => setSent(true)}
      />
      {isSent && (
        <p role="status">
          <Trans>
            If that email has an account, a link is on its way. It works once, within an hour.
          </Trans>
        </p>
      )}
    </>
  );
}

function ChoosePassword({ code }: { code: string }) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const password = useField(t`New password`, "new-password");

  async function finish(): Promise<void> {
    showToast({ text: t`Password changed. Log in with the new one.` });
    await navigate({ to: "/login", replace: true });
  }

  return (
    <>
      <AccountForm
        fields={[password]}
        action={t`Change password`}
        send={() => resetPassword(code, password.value)}
        onAccepted={finish}
      />
      <Link to="/forgetpass" className="button quiet">
        <Trans>Ask for a new link</Trans>
      </Link>
    </>
  );
}

export function ResetPage() {
  const { t } = useLingui();
  const code = useLocation({ select: ({ hash }) => hash });
  return (
    <AccountBox title={t`Reset password`}>
      {code ? <ChoosePassword code={code} /> : <AskForLink />}
      <Link to="/login" className="button quiet">
        <Trans>Back to login</Trans>
      </Link>
    </AccountBox>
  );
}
