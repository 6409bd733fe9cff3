import { Trans } from "@lingui/react/macro";
import type { AnyBuild } from "#engine/model/builds/any-build.ts";

export const isEdited = ({ overrides }: AnyBuild) => Object.keys(overrides).length > 0;

/** Marks a figure that depends on base stats which the player entered. */
export const EditedMark = ({ when }: { when: boolean }) =>
  when && (
    <span className="tag edited">
      <Trans>edited stats</Trans>
    </span>
  );
