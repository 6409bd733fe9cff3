import { useLingui } from "@lingui/react/macro";
import { useMemo, useState } from "react";
import {
  RIVEN_CLASSES,
  type RivenClass,
  type RivenFamily,
} from "#engine/model/catalogue/rivens.ts";
import type { GameData } from "#ui/game/data/load.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { rivenClassLabel } from "#ui/game/labels/rivens.ts";
import { popularityOf } from "#ui/game/search/entries.ts";
import { EntryText } from "#ui/game/search/entry-text.tsx";
import { matcherOf, searchable } from "#ui/game/search/matching.ts";
import { SearchInput } from "#ui/shared/components/search-input.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { TabBar } from "#ui/shared/components/tab-bar.tsx";
import { compareNames } from "#ui/shared/i18n/format.ts";

const MAX_RESULTS = 40;

export function familyEntries({ catalogue, names }: GameData) {
  return catalogue.rivens.families
    .map((family) => {
      const variants = family.variants.filter(({ name }) => name !== family.name);
      const type = rivenClassLabel(family.rivenClass);
      const own = searchable(family.name, names.itemSearch(family.name), type);
      // The card names the family, but a player thinks of the weapon that they use.
      const aliases = [own.alias, ...variants.map(({ name }) => names.item(name))];
      const icon = family.rivenClass === "archgun" ? "archwing" : family.rivenClass;
      return {
        ...own,
        alias: aliases.filter(Boolean).join(" · "),
        others: [
          ...(own.others ?? []),
          ...variants.flatMap(({ name }) => [name, ...names.itemSearch(name).others]),
        ],
        popularity: popularityOf(catalogue, family.name, ...variants.map(({ name }) => name)),
        key: family.name,
        type,
        icon,
        family,
      };
    })
    .sort((a, b) => compareNames(a.name, b.name));
}

export function FamilyPicker({
  onPick,
  onClose,
}: {
  onPick(family: RivenFamily): void;
  onClose(): void;
}) {
  const { t } = useLingui();
  const game = useGame();
  const [text, setText] = useState("");
  const [tab, setTab] = useState<RivenClass>("rifle");
  const { entries, match } = useMemo(() => {
    const all = familyEntries(game);
    return { entries: all, match: matcherOf(all, game.names) };
  }, [game]);

  const list = (shown: typeof entries) => (
    <ul className="rows" aria-label={t`Weapons`}>
      {shown.length === 0 && <li className="hint">{t`Nothing matches.`}</li>}
      {shown.map((item) => (
        <li key={item.key}>
          <button type="button" className="row" onClick={() => onPick(item.family)}>
            <EntryText item={item} />
          </button>
        </li>
      ))}
    </ul>
  );

  return (
    <Sheet title={t`Choose a weapon`} shape="tall" onClose={onClose}>
      <SearchInput label={t`Filter weapons`} value={text} onChange={setText} />
      {text.trim() ? (
        list(
          match(text)
            .slice(0, MAX_RESULTS)
            .map(({ item }) => item),
        )
      ) : (
        <TabBar
          label={t`Kinds of weapon`}
          choices={RIVEN_CLASSES.map((value) => ({ value, label: rivenClassLabel(value) }))}
          value={tab}
          onChange={setTab}
        >
          {list(entries.filter(({ family }) => family.rivenClass === tab))}
        </TabBar>
      )}
    </Sheet>
  );
}
