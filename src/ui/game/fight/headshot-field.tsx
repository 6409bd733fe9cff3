import { Trans } from "@lingui/react/macro";
import { SliderField } from "#ui/shared/components/fields.tsx";
import { formatPercent } from "#ui/shared/i18n/format.ts";
import { useEditor } from "../builds/weapon-editor.ts";

export function HeadshotField() {
  const { build, editScenario } = useEditor();
  const { headshotChance } = build.scenario;
  return (
    <SliderField
      label={<Trans>Headshot chance</Trans>}
      value={headshotChance}
      max={1}
      step={0.05}
      text={formatPercent(headshotChance)}
      onChange={(next) => editScenario({ headshotChance: next }, "headshots")}
    />
  );
}
