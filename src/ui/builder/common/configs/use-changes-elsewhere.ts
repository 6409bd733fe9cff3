import { useEffect, useRef } from "react";
import type { Config, StoredConfigs } from "#db/player/last-builds.ts";
import { readPolarities } from "#db/player/polarities.ts";
import type { AnyBuild } from "#engine/model/builds/any-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { addedTo } from "#ui/game/builds/from-loadout.ts";
import type { Keeping } from "#ui/game/builds/stored.ts";
import { itemIdOf, readCopy, storedAddressOf } from "#ui/game/builds/stored.ts";
import { readOrSkip } from "#ui/shared/storage/reading.ts";
import type { History } from "#ui/shared/undo/history.ts";

/** What the page knows of its config's record. Saving an edit and following another tab both update it. */
interface Saved<Own> {
  /** The build that the record was last made from. */
  build: Own;
  updatedAt: number;
  /** The times of the records that this page has made or seen. Clocks differ, so they cannot be ordered. */
  knownTimes: Set<number>;
}

interface EditedConfig<Own extends AnyBuild> {
  catalogue: Catalogue;
  history: History<Own>;
  buildAt: Keeping<Own>["buildAt"];
  /** Of the item. */
  id: string;
  /** Undefined for a link, which follows nothing. */
  config: Config | undefined;
  /** The item's live records. Undefined while they load, or where storage fails. */
  stored: { configs: StoredConfigs; polarities: Own["polarities"] } | undefined;
  saved: Saved<Own>;
  onRemoved(): void;
}

export function useChangesElsewhere<Own extends AnyBuild>(edited: EditedConfig<Own>): void {
  const { catalogue, history, buildAt, id, config, stored, saved, onRemoved } = edited;
  const record = config && stored?.configs[config];

  // An edit made elsewhere replaces the build, so that the next edit here builds on it.
  useEffect(() => {
    if (!record || saved.knownTimes.has(record.updatedAt)) return;
    saved.knownTimes.add(record.updatedAt);
    const decoded = buildAt(catalogue, record.address);
    if (!decoded.ok || itemIdOf(decoded.value.build) !== itemIdOf(history.present())) return;
    if (record.address === storedAddressOf(history.present())) return;
    const present = history.present();
    saved.build = { ...decoded.value.build, ...addedTo(present), polarities: present.polarities };
    saved.updatedAt = record.updatedAt;
    history.restart(saved.build);
  }, [record, catalogue, history, buildAt, saved]);

  // A config that was removed elsewhere, as by a logout, must not come back with the next edit.
  const lastHeld = useRef<string>(undefined);
  useEffect(() => {
    if (!config || !stored) return;
    if (!record && lastHeld.current === id) onRemoved();
    lastHeld.current = record && id;
  });

  // Polarities set elsewhere go into every Undo step, or the next change of one slot here would revert them.
  // What was stored and what was shown are both noted: an edit here that is undone elsewhere at once leaves the stored value as it was.
  const lastSeen = useRef<{ id: string; text: string }>(undefined);
  useEffect(() => {
    if (!stored) return;
    const present = history.present();
    const text = JSON.stringify([stored.polarities, present.polarities]);
    if (lastSeen.current?.id !== id) lastSeen.current = { id, text };
    if (!config || lastSeen.current.text === text || saved.build !== present) return;
    // The live value may be older than this page's last edit. A fresh read waits for that write.
    // A copy that is only assumed must not come back once the player has switched it off.
    void readOrSkip(() => (present.polarities ? readCopy(present) : readPolarities(id))).then(
      (fresh) => {
        if (fresh === undefined || history.present() !== present) return;
        lastSeen.current = { id, text: JSON.stringify([fresh, fresh]) };
        if (JSON.stringify(fresh) === JSON.stringify(present.polarities)) return;
        history.rewrite((step) => (itemIdOf(step) === id ? { ...step, polarities: fresh } : step));
        saved.build = history.present();
      },
    );
  }, [stored, id, config, history, saved]);
}
