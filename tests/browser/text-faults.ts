/** Runs in the page. Lists the text that is cut short, spills from its control, or lies on other text or an icon. */
export function findTextFaults() {
  const SLACK = 1.5;
  const root = [...document.querySelectorAll("[role=dialog]")].at(-1) ?? document.body;
  const faults = new Set();
  const quoted = (text) => `“${text.trim().slice(0, 40)}”`;
  const sticksOut = (inner, outer, axis) =>
    axis === "x"
      ? inner.left < outer.left - SLACK || inner.right > outer.right + SLACK
      : inner.top < outer.top - SLACK || inner.bottom > outer.bottom + SLACK;

  /** The part of a box that can be seen, and the bar or page that it lies in. Scrolling hides, but does not cut. */
  function place(element, { left, right, top, bottom }, name) {
    const box = { left, right, top, bottom };
    const scrolls = { x: false, y: false };
    let layer = null;
    for (let above = element; above; above = above.parentElement) {
      const style = getComputedStyle(above);
      if (style.clipPath !== "none" || style.opacity === "0") return undefined;
      const edges = above.getBoundingClientRect();
      const isControl = above.matches("button, a, [role=tab]") && style.display !== "inline";
      if (name && isControl && ["x", "y"].some((axis) => sticksOut(box, edges, axis)))
        faults.add(`${name} spills from its control`);
      for (const [axis, overflow, start, end] of [
        ["x", style.overflowX, "left", "right"],
        ["y", style.overflowY, "top", "bottom"],
      ]) {
        if (overflow === "visible") continue;
        scrolls[axis] ||= overflow === "auto" || overflow === "scroll";
        if (name && !scrolls[axis] && sticksOut(box, edges, axis)) faults.add(`${name} is cut`);
        [box[start], box[end]] = [
          Math.max(box[start], edges[start]),
          Math.min(box[end], edges[end]),
        ];
      }
      if (style.position === "sticky") layer ??= above;
      if (style.position === "fixed" || above === root) {
        const page = { left: 0, right: document.documentElement.clientWidth };
        if (name && box.left < box.right && sticksOut(box, page, "x"))
          faults.add(`${name} is off the screen`);
        return { ...box, layer: layer ?? above };
      }
    }
  }

  const boxes = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    if (!node.data.trim() || !parent.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.setStart(node, node.data.length - node.data.trimStart().length);
    range.setEnd(node, node.data.trimEnd().length);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const letters = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      const seen = place(parent, letters, quoted(node.data));
      if (seen) boxes.push({ ...seen, node, name: quoted(node.data) });
    }
  }
  for (const icon of root.querySelectorAll("svg.lucide")) {
    const seen = icon.checkVisibility() && place(icon, icon.getBoundingClientRect());
    if (seen) boxes.push({ ...seen, name: "an icon" });
  }

  boxes.sort((a, b) => a.top - b.top);
  for (const [at, one] of boxes.entries()) {
    for (let next = at + 1; boxes[next]?.top < one.bottom - SLACK; next++) {
      const other = boxes[next];
      const shared = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const isSeen = other.top < other.bottom;
      if (one.node !== other.node && one.layer === other.layer && isSeen && shared > SLACK)
        faults.add(`${one.name} overlaps ${other.name}`);
    }
  }

  // The text of a select and a placeholder is not in the document.
  const pen = document.createElement("canvas").getContext("2d");
  for (const field of root.querySelectorAll("select, input[placeholder]")) {
    const text = field.selectedOptions?.[0]?.text ?? (field.value ? "" : field.placeholder) ?? "";
    const { font, fontWeight, fontSize, fontFamily, paddingLeft, paddingRight, opacity } =
      getComputedStyle(field);
    pen.font = font || `${fontWeight} ${fontSize} ${fontFamily}`;
    const room =
      field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    if (field.checkVisibility() && opacity !== "0" && pen.measureText(text).width > room + SLACK)
      faults.add(`${quoted(text)} is cut in its field`);
  }
  return [...faults];
}
