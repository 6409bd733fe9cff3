import { Trans, useLingui } from "@lingui/react/macro";
import { ACTIVITIES, type Activity } from "#engine/world/week/checklist.ts";
import { ACTIVITY_LABELS } from "#ui/game/labels/week.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { SwitchField } from "#ui/shared/components/fields.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { chooseRows } from "./list/store.ts";

const UNSAID = Object.fromEntries(ACTIVITIES.map((activity) => [activity, undefined]));

export function RowsSheet({ listed, onClose }: { listed: readonly Activity[]; onClose(): void }) {
  const { t } = useLingui();
  return (
    <Sheet title={t`Choose rows`} onClose={onClose}>
      <div>
        {ACTIVITIES.map((activity) => (
          <SwitchField
            key={activity}
            label={t(ACTIVITY_LABELS[activity])}
            value={listed.includes(activity)}
            onChange={(isListed) => chooseRows({ [activity]: isListed })}
          />
        ))}
      </div>
      <Button onClick={() => chooseRows(UNSAID)}>
        <Trans>Show what suits my stage</Trans>
      </Button>
    </Sheet>
  );
}
