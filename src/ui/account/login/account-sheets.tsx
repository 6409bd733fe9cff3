import { Trans, useLingui } from "@lingui/react/macro";
import { changePassword, deleteAccount } from "#net/account-api.ts";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { showToast } from "#ui/shared/toasts.ts";
import { leave } from "../sync/session.ts";
import { AccountForm, useField } from "./form.tsx";

interface SheetProps {
  token: string;
  onClose(): void;
}

export function PasswordSheet({ token, onClose }: SheetProps) {
  const { t } = useLingui();
  const old = useField(t`Current password`, "current-password");
  const fresh = useField(t`New password`, "new-password");

  function finish(): void {
    showToast({ text: t`Password changed. Your other devices must log in again.` });
    onClose();
  }

  return (
    <Sheet title={t`Change password`} onClose={onClose}>
      <AccountForm
        fields={[old, fresh]}
        action={t`Change password`}
        send={() => changePassword(token, old.value, fresh.value)}
        onAccepted={finish}
      />
    </Sheet>
  );
}

export function DeleteSheet({ token, onClose }: SheetProps) {
  const { t } = useLingui();
  const password = useField(t`Password`, "current-password");

  async function finish(): Promise<void> {
    await leave("keep");
    showToast({ text: t`Account deleted. Your data is still on this device.` });
    onClose();
  }

  return (
    <Sheet title={t`Delete account`} onClose={onClose}>
      <Notice>
        <Trans>
          This deletes the account and all its data from the server, for good. What is on your
          devices stays there.
        </Trans>
      </Notice>
      <AccountForm
        fields={[password]}
        action={t`Delete account`}
        send={() => deleteAccount(token, password.value)}
        onAccepted={finish}
      />
    </Sheet>
  );
}
