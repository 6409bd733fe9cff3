import { useLingui } from "@lingui/react/macro";
import { type KeyboardEvent, type PointerEvent, useEffect, useRef, useState } from "react";
import { clamp } from "#engine/shared/numbers.ts";
import { type Colour, colourOf } from "#engine/tools/colour/colour.ts";

const ARROWS: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Presses of an arrow that cross the image. With Shift, each is one pixel. */
const STEPS = 50;

export function Eyedropper({ image, onPick }: { image: ImageData; onPick(colour: Colour): void }) {
  const { t } = useLingui();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [picked, setPicked] = useState<{
    image: ImageData;
    x: number;
    y: number;
    colour: Colour;
  }>();
  const point = picked?.image === image ? picked : undefined;
  const { width, height, data } = image;

  useEffect(() => canvas.current?.getContext("2d")?.putImageData(image, 0, 0), [image]);

  function pick(atX: number, atY: number): void {
    const [x, y] = [clamp(Math.floor(atX), 0, width - 1), clamp(Math.floor(atY), 0, height - 1)];
    const pixel = data.subarray((y * width + x) * 4);
    const isClear = pixel[3] === 0;
    const colour = isClear ? "transparent" : colourOf(pixel);
    setPicked({ image, x, y, colour });
    if (!isClear) onPick(colour);
  }

  function pickUnder({ currentTarget, clientX, clientY }: PointerEvent): void {
    const box = currentTarget.getBoundingClientRect();
    pick(((clientX - box.left) / box.width) * width, ((clientY - box.top) / box.height) * height);
  }

  function step(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const size = event.shiftKey ? 1 : Math.ceil(Math.max(width, height) / STEPS);
    pick((point?.x ?? width / 2) + arrow[0] * size, (point?.y ?? height / 2) + arrow[1] * size);
  }

  return (
    <div
      className="eyedropper"
      role="application"
      aria-label={t`Eyedropper: tap the image, or move with the arrows`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard
      tabIndex={0}
      style={{ width: `min(100%, ${(36 * width) / height}vh)` }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        pickUnder(event);
      }}
      onPointerMove={(event) =>
        event.currentTarget.hasPointerCapture(event.pointerId) && pickUnder(event)
      }
      onKeyDown={step}
    >
      <canvas ref={canvas} width={width} height={height} />
      {point && (
        <span
          style={{
            left: `${(100 * (point.x + 0.5)) / width}%`,
            top: `${(100 * (point.y + 0.5)) / height}%`,
            color: point.colour,
          }}
        />
      )}
    </div>
  );
}
