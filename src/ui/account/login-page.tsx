import { Trans, useLingui } from "@lingui/react/macro";
import { Link, useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { logIn, register } from "#net/account-api.ts";
import { Segmented } from "../components/fields.tsx";
import { AccountBox } from "./account-box.tsx";
import { AccountForm, TextField, useField } from "./form.tsx";
import { Unavailable, useOffer } from "./offer.tsx";
import { enter } from "./session.ts";

export function LoginPage() {
  const { t } = useLingui();
  const navigate = useNavigate();
  const offer = useOffer();
  const [isNew, setNew] = useState(false);
  const [agrees, setAgrees] = useState(false);
  const email = useField("username");
  const password = useField(isNew ? "new-password" : "current-password");
  const isClosed = isNew && offer?.ok && !offer.value.canRegister;
  const obstacle = isClosed ? "closed" : offer?.ok === false ? offer.problem : undefined;

  async function submit() {
    const session = await (isNew ? register : logIn)(email.value, password.value);
    if (!session.ok) return session.problem;
    if (await enter(session.value)) await navigate({ to: "/setting", hash: "account" });
    return undefined;
  }

  return (
    <AccountBox title={isNew ? t`User Register` : t`User Login`}>
      <p className="muted">
        <Trans>
          Scan on the PC, check on the phone. What is on this device joins your account.
        </Trans>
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
        onSubmit={submit}
      >
        <TextField label={t`Email`} field={email} />
        <TextField label={t`Password`} field={password} />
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
                <a
                  className="account-link"
                  href={`${import.meta.env.BASE_URL}eula`}
                  target="_blank"
                  rel="noreferrer"
                >
                  terms and privacy notice
                </a>
              </Trans>
            </span>
          </label>
        )}
      </AccountForm>
      <Link to="/forgetpass" className="button quiet">
        <Trans>Forgot your password?</Trans>
      </Link>
    </AccountBox>
  );
}
