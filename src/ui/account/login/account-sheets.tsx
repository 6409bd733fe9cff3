import { Trans, useLingui } from "@lingui/react/macro";
import { changePassword, deleteAccount } from "#net/account-api.ts";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { showToast } from "#ui/shared/toasts.ts";
import { leave } from "../sync/session.ts";
import { AccountForm, TextField, useField } from "./form.tsx";

interface SheetProps {
  token: string;
  onClose(): void;
}

export function PasswordSheet({ token, onClose }: SheetProps) {
  const { t } = useLingui();
  const [old, fresh] = [useField("current-password"), useField("new-password")];

  async function submit() {
    const reply = await changePassword(token, old.value, fresh.value);
    if (!reply.ok) return reply.problem;
    showToast({ text: t`Password changed. Your other devices must log in again.` });
    onClose();
    return undefined;
  }

  return (
    <Sheet title={t`Change password`} onClose={onClose}>
      <AccountForm fields={[old, fresh]} action={t`Change password`} onSubmit={submit}>
        <TextField label={t`Current password`} field={old} />
        <TextField label={t`New password`} field={fresh} />
      </AccountForm>
    </Sheet>
  );
}

export function DeleteSheet({ token, onClose }: SheetProps) {
  const { t } = useLingui();
  const password = useField("current-password");

  async function submit() {
    const reply = await deleteAccount(token, password.value);
    if (!reply.ok) return reply.problem;
    await leave("keep");
    showToast({ text: t`Account deleted. Your data is still on this device.` });
    onClose();
    return undefined;
  }

  return (
    <Sheet title={t`Delete account`} onClose={onClose}>
      <Notice>
        <Trans>
          This deletes the account and all its data from the server, for good. What is on your
          devices stays there.
        </Trans>
      </Notice>
      <AccountForm fields={[password]} action={t`Delete account`} onSubmit={submit}>
        <TextField label={t`Password`} field={password} />
      </AccountForm>
    </Sheet>
  );
}
