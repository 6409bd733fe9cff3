/** Pixels that touch one another. `right` and `bottom` are just outside. */
export interface Blob {
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** The index of each pixel in the picture, counted row by row. */
  pixels: Int32Array;
}

/** The connected regions of a mask, which is emptied on the way. */
export function takeBlobs(mask: Uint8Array, width: number): Blob[] {
  const blobs: Blob[] = [];
  const queue = new Int32Array(mask.length);
  let end = 0;
  const visit = (at: number) => {
    if (!mask[at]) return;
    mask[at] = 0;
    queue[end++] = at;
  };

  for (let first = mask.indexOf(1); first >= 0; first = mask.indexOf(1, first)) {
    const start = end;
    let [left, right, last] = [width, 0, first];
    visit(first);
    for (let next = start; next < end; next++) {
      const at = queue[next];
      const x = at % width;
      if (x < left) left = x;
      if (x > right) right = x;
      if (at > last) last = at;
      if (x > 0) visit(at - 1);
      if (x < width - 1) visit(at + 1);
      if (at >= width) visit(at - width);
      if (at + width < mask.length) visit(at + width);
    }
    blobs.push({
      left,
      right: right + 1,
      top: Math.floor(first / width),
      bottom: Math.floor(last / width) + 1,
      pixels: queue.subarray(start, end),
    });
  }
  return blobs;
}
