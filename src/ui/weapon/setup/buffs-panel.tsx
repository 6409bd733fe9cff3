import "./setup.css";
import { Trans } from "@lingui/react/macro";
import { PencilLine } from "lucide-react";
import { buffApplies, buffSource } from "#engine/loadout/buffs.ts";
import type { WeaponBuild } from "#engine/weapon/build.ts";
import { CUSTOM_BUFF_ID, customBuff } from "#engine/weapon/custom-buff.ts";
import { FIRST_CUSTOM_STAT } from "#engine/weapon/custom-mod.ts";
import { Button } from "../../components/button.tsx";
import { BuffList } from "../../loadout/buff-list.tsx";
import type { BuffRules } from "../../loadout/buff-picker.tsx";
import { useEditor } from "../editor/editor.ts";
import { CustomStats } from "./custom-stats.tsx";

const RULES: BuffRules<WeaponBuild> = {
  applies: ({ weapon }, buff) => buffApplies(weapon, buff),
  sourceOf: buffSource,
};

export function BuffsPanel() {
  const { build, edit } = useEditor();
  return (
    <BuffList
      build={build}
      edit={edit}
      rules={RULES}
      hint={<Trans>Abilities, auras, companions and Archon shards that help this weapon.</Trans>}
      renderSettings={(active, onChange) =>
        active.buff.id === CUSTOM_BUFF_ID && (
          <CustomStats
            stats={buffSource(active).effects}
            onChange={(stats) => onChange(customBuff(stats))}
          />
        )
      }
      renderMore={(onPick) =>
        !build.buffs.some(({ buff }) => buff.id === CUSTOM_BUFF_ID) && (
          <Button icon={PencilLine} onClick={() => onPick(customBuff([FIRST_CUSTOM_STAT]))}>
            <Trans>Not listed? Enter a custom buff</Trans>
          </Button>
        )
      }
    />
  );
}
