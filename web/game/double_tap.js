/** The second half of a double tap is ignored if the first has put another control under it. */

const SOON_MS = 500;
const NEAR_PX = 30;

export function ignoreDoubleTaps() {
  /** @type {{x: number, y: number, time: number, control: Element} | undefined} */
  let last;
  let isIgnored = false;

  /** @param {PointerEvent} event */
  function judge({ clientX: x, clientY: y, timeStamp: time, target }) {
    const touched = /** @type {Element} */ (target);
    const control = touched.closest("a, button, label") ?? touched;
    isIgnored = false;
    if (last && time - last.time < SOON_MS && Math.hypot(x - last.x, y - last.y) < NEAR_PX) {
      const isTyping = control.matches(".key") && last.control.matches(".key");
      isIgnored = control !== last.control && !isTyping;
    }
    last = { x, y, time, control: isIgnored && last ? last.control : control };
  }

  /** @param {MouseEvent} event whose `detail` is 0 if it came from the keyboard */
  function filter(event) {
    if (isIgnored && event.detail) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  addEventListener("pointerdown", judge, true);
  addEventListener("mousedown", filter, true); // which would focus a field, or open a list
  addEventListener("click", filter, true);
}
