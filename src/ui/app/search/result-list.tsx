import "./results.css";
import { useLingui } from "@lingui/react/macro";
import { useNavigate } from "@tanstack/react-router";
import { useCombobox } from "downshift";
import {
  type KeyboardEvent,
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useMemo,
} from "react";
import { noteOpened } from "#db/local/opened.ts";
import { EntryText } from "#ui/game/search/entry-text.tsx";
import { showError } from "#ui/shared/toasts.ts";
import type { Found } from "./global-search.ts";
import { LINK_KEY } from "./link-result.ts";
import type { Result } from "./result.ts";

export type KeyHandler = (event: KeyboardEvent<HTMLInputElement>) => void;

interface ResultListProps {
  id: string;
  search(text: string): Found;
  text: string;
  /** Enter was pressed before there was a list. */
  isEntered: boolean;
  /** The box is drawn long before this list is loaded, so it passes its keys on. */
  keys: Ref<KeyHandler>;
  /** With the id of the highlighted row. */
  onHighlight(id: string | undefined): void;
  onOpen(): void;
}

export function ResultList({
  id,
  search,
  text,
  isEntered,
  keys,
  onHighlight,
  onOpen,
}: ResultListProps) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const { matches, problem } = useMemo(() => search(text), [search, text]);

  async function open({ key, link, prepare }: Result): Promise<void> {
    onOpen();
    if (key !== LINK_KEY) noteOpened(key);
    try {
      await prepare?.();
    } catch {
      showError(
        t`It is not on this device yet, and the download did not work. Check your connection.`,
      );
      return;
    }
    await navigate(link);
  }

  const { highlightedIndex, getInputProps, getMenuProps, getItemProps } = useCombobox({
    items: matches,
    menuId: id,
    isOpen: true,
    inputValue: text,
    selectedItem: null,
    defaultHighlightedIndex: 0,
    // A row stays highlighted when the pointer leaves, so that Enter always opens something.
    stateReducer: (state, { changes }) =>
      changes.highlightedIndex === -1
        ? { ...changes, highlightedIndex: state.highlightedIndex }
        : changes,
    onSelectedItemChange: ({ selectedItem }) => selectedItem && open(selectedItem.item),
  });
  const input = getInputProps({}, { suppressRefError: true });
  useImperativeHandle(keys, () => input.onKeyDown as KeyHandler);

  const active = matches[highlightedIndex] && input["aria-activedescendant"];
  useEffect(() => {
    onHighlight(active);
    return () => onHighlight(undefined);
  }, [active, onHighlight]);

  const openFirst = useEffectEvent(() => matches[0] && void open(matches[0].item));
  useEffect(() => {
    if (isEntered) openFirst();
  }, [isEntered]);

  return (
    <>
      <ul {...getMenuProps({ "aria-label": t`Search` })}>
        {matches.map((match, index) => (
          <li
            key={match.item.key}
            className="row search-result"
            data-highlighted={index === highlightedIndex}
            {...getItemProps({ item: match, index })}
          >
            <EntryText {...match} />
            <span className="tag">{match.item.type}</span>
          </li>
        ))}
      </ul>
      <p className="hint" role="status">
        {problem}
      </p>
    </>
  );
}
