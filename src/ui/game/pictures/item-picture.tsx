import "./item-picture.css";
import { useState } from "react";
import type { Weapon } from "#engine/model/catalogue/types.ts";
import type { Unit } from "#engine/model/catalogue/units.ts";
import { ClassIcon, type Shape, shapeOf } from "./class-icon.tsx";
import { usePictureUrl } from "./picture-files.ts";

/** All that a picture needs, so that it can be drawn without the catalogue. */
export interface Pictured {
  /** In English. */
  name: string;
  shape: Shape;
}

type Size = "row" | "tile";

export const pictureOf = (item: Weapon | Unit): Pictured => ({
  name: item.name,
  shape: shapeOf(item),
});

export const ItemPicture = ({ item, size }: { item: Weapon | Unit; size: Size }) => (
  <Picture {...pictureOf(item)} size={size} />
);

/** A box of fixed size, with the class icon until the picture is there. The item's name belongs beside it. */
export function Picture({ name, shape, size }: Pictured & { size: Size }) {
  const url = usePictureUrl(name);
  const [shownUrl, setShownUrl] = useState<string>();
  const isShown = url !== undefined && url === shownUrl;
  return (
    <span className="item-picture" data-size={size} data-shown={isShown}>
      <ClassIcon shape={shape} />
      {url && (
        <img loading="lazy" decoding="async" src={url} alt="" onLoad={() => setShownUrl(url)} />
      )}
    </span>
  );
}
