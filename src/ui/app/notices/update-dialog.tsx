import { Trans } from "@lingui/react/macro";
import { Button } from "#ui/shared/components/button.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { ReleaseNotes } from "./release-notes.tsx";

export const UpdateDialog = ({ onConfirm }: { onConfirm(): void }) => (
  <Sheet
    title={<Trans>What is new</Trans>}
    footer={
      <Button look="primary" onClick={onConfirm}>
        <Trans>Got it</Trans>
      </Button>
    }
  >
    <ReleaseNotes />
  </Sheet>
);
