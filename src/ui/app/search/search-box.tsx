import "./search.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { useNavigate } from "@tanstack/react-router";
import { useCombobox } from "downshift";
import { Search } from "lucide-react";
import { useMemo, useRef, useState } from "react";
import { useSnapshot } from "valtio";
import { linkTo } from "#ui/game/builds/link-to.ts";
import { EntryText } from "#ui/game/search/entry-text.tsx";
import { useLoaded } from "#ui/shared/hooks/use-loaded.ts";
import { language } from "#ui/shared/i18n/language.ts";
import { settings } from "#ui/shared/storage/settings.ts";

export function SearchBox() {
  const { t } = useLingui();
  const navigate = useNavigate();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [wasUsed, setUsed] = useState(false);
  const { active } = useSnapshot(language);
  const { searchMods } = useSnapshot(settings);
  const search = useLoaded(
    async () =>
      wasUsed && (await import("./global-search.ts")).loadGlobalSearch(active, searchMods),
    [wasUsed, active, searchMods],
  );
  const found = useMemo(() => (search && text.trim() ? search(text) : undefined), [search, text]);
  const matches = found?.matches ?? [];

  const { isOpen, highlightedIndex, getLabelProps, getInputProps, getMenuProps, getItemProps } =
    useCombobox({
      items: matches,
      inputValue: text,
      selectedItem: null,
      defaultHighlightedIndex: 0,
      isItemDisabled: (match) => !match?.item.address,
      // Leaving the box must not open whatever was highlighted.
      stateReducer: (_, { type, changes }) =>
        type === useCombobox.stateChangeTypes.InputBlur
          ? { ...changes, selectedItem: null }
          : changes,
      onSelectedItemChange({ selectedItem }) {
        if (!selectedItem?.item.address) return;
        setText("");
        input.current?.blur();
        const { address, page } = selectedItem.item;
        void navigate(page ? { to: page, params: { _splat: address } } : linkTo(address));
      },
    });

  const isShown = isOpen && text.trim() !== "";
  const status =
    search === null ? t`Loading the game data failed` : search ? found?.problem : t`Loading`;
  return (
    <search className="search">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: Downshift supplies htmlFor */}
      <label {...getLabelProps()}>
        <Search aria-hidden size={18} />
        <span className="visually-hidden">
          <Trans>Search</Trans>
        </span>
      </label>
      <input
        className="input"
        placeholder={t`Search, or paste a link`}
        spellCheck={false}
        autoCapitalize="off"
        enterKeyHint="go"
        {...getInputProps({
          ref: input,
          onFocus: () => setUsed(true),
          onChange: (event) => setText(event.currentTarget.value),
        })}
      />
      <div className="search-results" hidden={!isShown}>
        <ul {...getMenuProps()}>
          {isShown &&
            matches.map((match, index) => (
              <li
                key={match.item.key}
                className="row"
                data-highlighted={index === highlightedIndex}
                {...getItemProps({ item: match, index })}
              >
                <EntryText {...match} />
                <span className="tag">{match.item.type}</span>
              </li>
            ))}
        </ul>
        <p className="hint" role="status">
          {isShown && status}
        </p>
      </div>
    </search>
  );
}
