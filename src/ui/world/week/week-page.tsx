import { useLingui } from "@lingui/react/macro";
import { Page } from "#ui/shared/components/page.tsx";
import { ThisWeek } from "./this-week.tsx";

export function WeekPage() {
  const { t } = useLingui();
  return (
    <Page title={t`This week`} isNarrow>
      <ThisWeek isWhole />
    </Page>
  );
}
