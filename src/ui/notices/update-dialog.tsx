import { Trans } from "@lingui/react/macro";
import { Button } from "../components/button.tsx";
import { Sheet } from "../components/sheet.tsx";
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
