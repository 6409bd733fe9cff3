import { Trans, useLingui } from "@lingui/react/macro";
import { Link, useLocation, useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { askForReset, resetPassword } from "#net/account-api.ts";
import { showToast } from "#ui/shared/toasts.ts";
import { AccountBox } from "./account-box.tsx";
import { AccountForm, TextField, useField } from "./form.tsx";
import { Unavailable, useOffer } from "./offer.tsx";

function AskForLink() {
  const { t } = useLingui();
  const offer = useOffer();
  const email = useField("username");
  const [isSent, setSent] = useState(false);
  const obstacle = offer?.ok ? (offer.value.canReset ? undefined : "noMail") : offer?.problem;

  async function submit() {
    const reply = await askForReset(email.value);
    setSent(reply.ok);
    return reply.ok ? undefined : reply.problem;
  }

  return (
    <>
      {obstacle && <Unavailable problem={obstacle} />}
      <AccountForm
        fields={[email]}
        action={t`Send reset link`}
        disabled={!offer || obstacle === "noServer" || obstacle === "noMail"}
        onSubmit={submit}
      >
        <TextField label={t`Email`} field={email} />
      </AccountForm>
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
  const password = useField("new-password");

  async function submit() {
    const reply = await resetPassword(code, password.value);
    if (!reply.ok) return reply.problem;
    showToast({ text: t`Password changed. Log in with the new one.` });
    await navigate({ to: "/login", replace: true });
    return undefined;
  }

  return (
    <>
      <AccountForm fields={[password]} action={t`Change password`} onSubmit={submit}>
        <TextField label={t`New password`} field={password} />
      </AccountForm>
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
