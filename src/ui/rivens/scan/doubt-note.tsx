import "./scan.css";
import { useLingui } from "@lingui/react/macro";
import { CircleHelp, TriangleAlert, Wrench } from "lucide-react";
import type { Mark } from "#engine/rivens/reading/draft/doubts.ts";

export function DoubtNote({ mark }: { mark?: Mark }) {
  const { t } = useLingui();
  if (!mark) return null;
  const { Icon, text } = {
    repaired: { Icon: Wrench, text: t`Repaired: check it` },
    doubtful: { Icon: TriangleAlert, text: t`Doubtful: check it` },
    missing: { Icon: CircleHelp, text: t`Not read` },
  }[mark];
  return (
    <span className="doubt-note" data-mark={mark}>
      <Icon aria-hidden />
      {text}
    </span>
  );
}
