import { Trans, useLingui } from "@lingui/react/macro";
import { useMemo, useState } from "react";
import { LAYERS, type RuleSet } from "#engine/combat/rules/common/rule-set.ts";
import type { Enemy } from "#engine/model/catalogue/enemies.ts";
import { RowText } from "#ui/shared/components/rows.tsx";
import { SearchInput } from "#ui/shared/components/search-input.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { TabBar } from "#ui/shared/components/tab-bar.tsx";
import { useGame } from "../data/use-game.ts";
import { describeEnemy, describeFaction } from "../labels/describe-fight.ts";
import { LAYER_LABELS } from "../labels/enemies.ts";
import { matcherOf, searchable } from "../search/matching.ts";

const CUSTOM_TAB = "custom";
const PROTECTIONS = LAYERS.filter((layer) => layer !== "health");

interface TargetPickerProps {
  rules: RuleSet;
  onPick(enemy: Enemy, isCustom: boolean): void;
  onClose(): void;
}

export function TargetPicker({ rules, onPick, onClose }: TargetPickerProps) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const { bestiary } = catalogue;
  const [text, setText] = useState("");
  const { entries, match } = useMemo(() => {
    const entry = (enemy: Enemy, isCustom: boolean) => ({
      ...searchable(enemy.name, undefined, describeFaction(enemy.faction)),
      name: describeEnemy(enemy, isCustom, names),
      alias: enemy.name,
      tab: isCustom ? CUSTOM_TAB : enemy.faction,
      enemy,
    });
    const all = [
      ...rules.enemies(bestiary).map((enemy) => entry(enemy, false)),
      ...bestiary.models.map((model) => entry(model, true)),
    ];
    return { entries: all, match: matcherOf(all, names) };
  }, [bestiary, names, rules]);
  const factions = bestiary.factions.filter(({ id }) => entries.some((entry) => entry.tab === id));
  const [tab, setTab] = useState(factions[0].id);

  function list(rows: typeof entries) {
    if (rows.length === 0) return <p className="hint">{t`Nothing matches.`}</p>;
    return (
      <ul className="rows" aria-label={t`Enemies`}>
        {rows.map(({ enemy, name, tags, tab: own }) => (
          <li key={`${own} ${enemy.id}`}>
            <button type="button" className="row" onClick={() => onPick(enemy, own === CUSTOM_TAB)}>
              <RowText title={name}>{own === CUSTOM_TAB ? t`Custom enemy` : tags}</RowText>
              {PROTECTIONS.filter((layer) => enemy[layer] > 0).map((layer) => (
                <span key={layer} className="tag">
                  {t(LAYER_LABELS[layer])}
                </span>
              ))}
            </button>
          </li>
        ))}
      </ul>
    );
  }

  return (
    <Sheet title={<Trans>Choose a target</Trans>} shape="tall" onClose={onClose}>
      <SearchInput label={t`Search enemies`} value={text} onChange={setText} />
      {text.trim() ? (
        list(match(text).map(({ item }) => item))
      ) : (
        <TabBar
          label={t`Faction`}
          choices={[
            { value: CUSTOM_TAB, label: t`Custom enemy` },
            ...factions.map(({ id }) => ({ value: id, label: describeFaction(id) })),
          ]}
          value={tab}
          onChange={setTab}
        >
          {tab === CUSTOM_TAB && (
            <p className="hint">
              <Trans>Start from a generic model, then enter your own figures.</Trans>
            </p>
          )}
          {list(entries.filter((entry) => entry.tab === tab))}
        </TabBar>
      )}
    </Sheet>
  );
}
