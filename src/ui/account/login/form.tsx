import "./account.css";
import { t } from "@lingui/core/macro";
import { type ReactNode, useId, useState } from "react";
import * as v from "valibot";
import type { Result } from "#engine/shared/result.ts";
import { EmailSchema, PASSWORD_LENGTH, passwordProblem } from "#engine/sync/credentials.ts";
import type { AccountProblem } from "#net/account-api.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { FieldError } from "#ui/shared/components/fields.tsx";
import { describeProblem } from "../sync/problems.ts";

/** `autoComplete` tells password managers what the field holds, and picks how it is validated. */
export function useField(
  label: string,
  autoComplete: "username" | "current-password" | "new-password",
) {
  const [value, setValue] = useState("");
  const [isChecked, setChecked] = useState(false);
  return { label, autoComplete, value, setValue, isChecked, setChecked };
}

type Field = ReturnType<typeof useField>;

function problemOf({ autoComplete, value }: Field): string | undefined {
  if (autoComplete === "username")
    return v.safeParse(EmailSchema, value).success ? undefined : t`Invalid email`;
  const problem = passwordProblem(value);
  const { min, max } = PASSWORD_LENGTH;
  if (problem === "length") return t`Invalid password: use ${min} to ${max} characters`;
  return problem && t`Password required`;
}

function TextField({ field }: { field: Field }) {
  const id = useId();
  const isEmail = field.autoComplete === "username";
  const problem = field.isChecked ? problemOf(field) : undefined;
  return (
    <div className="account-field">
      <label htmlFor={id}>{field.label}</label>
      <input
        id={id}
        className="input"
        // Not `email`, whose value a browser rewrites when it has full-width characters.
        type={isEmail ? "text" : "password"}
        inputMode={isEmail ? "email" : undefined}
        autoCapitalize="none"
        spellCheck={false}
        autoComplete={field.autoComplete}
        placeholder={isEmail ? t`Your email` : t`Your password`}
        value={field.value}
        aria-invalid={Boolean(problem)}
        aria-describedby={`${id}-problem`}
        onChange={(event) => field.setValue(event.target.value)}
        onBlur={() => field.setChecked(true)}
      />
      <p id={`${id}-problem`} className="field-error" aria-live="polite">
        {problem}
      </p>
    </div>
  );
}

interface AccountFormProps<Value> {
  fields: Field[];
  /** A reason not to send it, other than a wrong field. */
  objection?: string;
  action: string;
  disabled?: boolean;
  send(): Promise<Result<Value, AccountProblem>>;
  onAccepted(value: Value): unknown;
  /** Shown below the fields. */
  children?: ReactNode;
}

/** Validates its fields on submit, and shakes if one is wrong or the server refuses. */
export function AccountForm<Value>(props: AccountFormProps<Value>) {
  const { fields, objection, action, disabled, send, onAccepted, children } = props;
  const [isBusy, setBusy] = useState(false);
  const [isShaking, setShaking] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function submit(form: HTMLFormElement): Promise<void> {
    if (isBusy) return;
    for (const field of fields) field.setChecked(true);
    setProblem(objection);
    const wrong = fields.findIndex(problemOf);
    if (wrong >= 0) form.querySelectorAll<HTMLElement>(".input")[wrong].focus();
    if (wrong >= 0 || objection) return setShaking(true);
    setBusy(true);
    const reply = await send();
    if (reply.ok) await onAccepted(reply.value);
    else setProblem(describeProblem(reply.problem));
    setBusy(false);
    setShaking(!reply.ok);
  }

  return (
    <form
      className="account-form"
      data-shaking={isShaking}
      onAnimationEnd={() => setShaking(false)}
      onChange={() => setProblem(undefined)}
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      {fields.map((field) => (
        <TextField key={field.label} field={field} />
      ))}
      {children}
      <FieldError problem={problem} />
      <Button type="submit" look="primary" disabled={disabled} aria-busy={isBusy}>
        {isBusy ? t`Please wait…` : action}
      </Button>
    </form>
  );
}
