import { Trans, useLingui } from "@lingui/react/macro";
import {
  PRICE_KINDS,
  type PricedFamily,
  type PriceWeek,
  priceOf,
} from "#engine/rivens/prices/price-table.ts";
import { PRICE_KIND_LABELS } from "../labels/prices.ts";
import { formatPrice } from "./price-tile.tsx";

export function PriceHistory({ weeks, family }: { weeks: PriceWeek[]; family: PricedFamily }) {
  const { t } = useLingui();
  const { lang } = document.documentElement;
  return (
    <details className="table-fold">
      <summary>
        <Trans>Medians of earlier weeks</Trans>
      </summary>
      <table className="table">
        <thead>
          <tr>
            <th scope="col">
              <Trans>First seen</Trans>
            </th>
            {PRICE_KINDS.map((kind) => (
              <th key={kind} scope="col">
                {t(PRICE_KIND_LABELS[kind])}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.toReversed().map(({ firstSeenAt, table }) => (
            <tr key={firstSeenAt}>
              <th scope="row">
                {new Date(firstSeenAt).toLocaleDateString(lang, { dateStyle: "medium" })}
              </th>
              {PRICE_KINDS.map((kind) => (
                <td key={kind}>{formatPrice(priceOf(table, family, kind)?.median)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
