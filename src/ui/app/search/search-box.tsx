import "./search.css";
import { useLingui } from "@lingui/react/macro";
import { Search } from "lucide-react";
import { useId, useRef, useState } from "react";
import { useJob } from "#ui/shared/hooks/use-job.ts";
import type { KeyHandler } from "./result-list.tsx";

async function load() {
  const { loadSearch, ResultList } = await import("./load-search.ts");
  return { search: await loadSearch(), ResultList };
}

/** Only the box is in the first screen's script. The rest loads at each focus, with the player's latest things. */
export function SearchBox() {
  const { t } = useLingui();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const keys = useRef<KeyHandler>(null);
  const [text, setText] = useState("");
  const [isFocused, setFocused] = useState(false);
  const [isEntered, setEntered] = useState(false);
  const [active, setActive] = useState<string>();
  const { answer, status } = useJob([], isFocused ? load : undefined);
  const isOpen = isFocused && text.trim() !== "";

  function type(next: string): void {
    setText(next);
    setEntered(false);
  }

  const onKeyDown: KeyHandler = (event) => {
    // These keys belong to the IME. Safari ends a composition before it sends its Enter, as key 229.
    if (event.nativeEvent.isComposing || event.keyCode === 229) return;
    if (event.key === "Escape") type("");
    else if (keys.current) keys.current(event);
    else if (event.key === "Enter") setEntered(true);
  };

  return (
    <search className="search">
      <label>
        <Search aria-hidden size={18} />
        <input
          ref={input}
          className="input"
          role="combobox"
          aria-label={t`Search`}
          aria-autocomplete="list"
          aria-expanded={active !== undefined}
          aria-controls={active && id}
          aria-activedescendant={active}
          placeholder={t`Search, or paste a link`}
          autoComplete="off"
          autoCorrect="off"
          autoCapitalize="off"
          spellCheck={false}
          enterKeyHint="go"
          value={text}
          onChange={(event) => type(event.target.value)}
          onKeyDown={onKeyDown}
          onFocus={() => setFocused(true)}
          onBlur={() => {
            setFocused(false);
            setEntered(false);
          }}
        />
      </label>
      {isOpen && (
        // biome-ignore lint/a11y/noStaticElementInteractions: a tap on a row must leave the focus in the box
        <div
          className="search-results"
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
        >
          {answer ? (
            <answer.ResultList
              key={text}
              {...{ id, text, isEntered, keys }}
              search={answer.search}
              onHighlight={setActive}
              onOpen={() => {
                type("");
                input.current?.blur();
              }}
            />
          ) : (
            <p className="hint" role="status">
              {status === "failed" ? t`Loading the game data failed` : t`Loading`}
            </p>
          )}
        </div>
      )}
    </search>
  );
}
