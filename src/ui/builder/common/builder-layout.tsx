import "./builder.css";
import { useLingui } from "@lingui/react/macro";
import { type ReactNode, useState, useSyncExternalStore } from "react";
import { Chip } from "#ui/shared/components/chip.tsx";
import { TabBar } from "#ui/shared/components/tab-bar.tsx";

/** As in builder.css. */
const WIDE = "(width >= 72rem)";

function subscribeToWidth(onChange: () => void) {
  const query = matchMedia(WIDE);
  query.addEventListener("change", onChange);
  return () => query.removeEventListener("change", onChange);
}

interface SheetChip {
  /** The sheet's subject, such as "Fight". */
  name: string;
  /** The present choice, shown instead of the name. */
  text?: string;
  /** A second line, since the row has no width to spare. */
  detail?: string;
  renderSheet(onClose: () => void): ReactNode;
}

interface BuilderLayoutProps {
  header: ReactNode;
  chips: readonly SheetChip[];
  mods: ReactNode;
  /** A tab on a phone, and always in view on a desktop. */
  stats: ReactNode;
  moreTabs: readonly { value: string; label: string; content: ReactNode }[];
  bar: ReactNode;
}

/** The layout that weapons, frames and companions share. */
export function BuilderLayout({ header, chips, mods, stats, moreTabs, bar }: BuilderLayoutProps) {
  const { t } = useLingui();
  const isWide = useSyncExternalStore(subscribeToWidth, () => matchMedia(WIDE).matches);
  const [chosen, setChosen] = useState("mods");
  const [opened, setOpened] = useState<number>();
  const tabs = [
    { value: "mods", label: t`Mods`, content: mods },
    ...(isWide ? [] : [{ value: "stats", label: t`Stats`, content: stats }]),
    ...moreTabs,
  ];
  const tab = tabs.find(({ value }) => value === chosen) ?? tabs[0];
  return (
    <div className="builder">
      <div className="builder-main">
        {header}
        <div className="builder-chips">
          {chips.map(({ name, text, detail }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a chip keeps its place, and the focus, as its name changes
            <Chip key={index} aria-haspopup="dialog" onClick={() => setOpened(index)}>
              {text && <span className="visually-hidden">{name}: </span>}
              {text ?? name}
              {detail && (
                <small>
                  <span className="visually-hidden"> · </span>
                  {detail}
                </small>
              )}
            </Chip>
          ))}
        </div>
        <TabBar label={t`Parts of the build`} choices={tabs} value={tab.value} onChange={setChosen}>
          {tab.content}
        </TabBar>
      </div>
      <div className="stack builder-side">
        {bar}
        {isWide && stats}
      </div>
      {opened !== undefined && chips[opened].renderSheet(() => setOpened(undefined))}
    </div>
  );
}
