// What a mouse or fingers do on the canvas: point, drag, pinch and turn the wheel.

/** A finger that moves fewer pixels than this has tapped. */
const TAP_SLACK = 8;

/**
 * @typedef {object} Gestures
 * @property {(right: number, down: number) => void} move
 * @property {(factor: number, x: number, y: number) => boolean} zoom Says whether anything changed.
 * @property {(point: number[] | null, isTap?: boolean) => void} point
 */

/**
 * Tells `gestures` what happens on `canvas`.
 * @param {HTMLCanvasElement} canvas
 * @param {Gestures} gestures
 * @returns {void}
 */
export function followGestures(canvas, gestures) {
  const pressed = new Map();
  /** Where the only finger came down, for as long as it may still be a tap. */
  let tap = null;
  // `offsetX` is rounded for a wheel, which a zoom would magnify.
  const pointOf = (event) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const distance = (a, b) => Math.max(1, Math.hypot(a[0] - b[0], a[1] - b[1]));

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    tap = pressed.size === 1 ? pointOf(event) : null;
    if (!tap) gestures.point(null);
  });
  canvas.addEventListener("pointermove", (event) => {
    const [was, now] = [pressed.get(event.pointerId), pointOf(event)];
    if (!was) return gestures.point(event.pointerType === "touch" ? null : now);
    if (tap && distance(tap, now) < TAP_SLACK) return;
    tap = null;
    gestures.point(null);
    const other = [...pressed.values()].find((finger) => finger !== was);
    if (other) gestures.zoom(distance(now, other) / distance(was, other), other[0], other[1]);
    else gestures.move(now[0] - was[0], now[1] - was[1]);
    pressed.set(event.pointerId, now);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (event.pointerType === "mouse") gestures.point(pointOf(event));
    else if (tap) gestures.point(tap, true);
  });
  canvas.addEventListener("lostpointercapture", (event) => pressed.delete(event.pointerId));
  // A finger that lifts has not stopped pointing.
  canvas.addEventListener("pointerleave", (event) => event.pointerType === "touch" || gestures.point(null));

  const onWheel = (event) => {
    const [x, y] = pointOf(event);
    const factor = Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002));
    // With nothing left to zoom, the wheel goes back to scrolling the page around it.
    if (event.deltaY !== 0 && gestures.zoom(factor, x, y)) event.preventDefault();
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
