const DOUBLE_TAP_MILLIS = 400;
const DOUBLE_TAP_PIXELS = 16;
const CONTROLS = 'button, a, summary, label, dialog';

/**
 * Ignores the second half of a double tap if the first half put another control under the finger,
 * such as a dialog's backdrop, the next screen's button, or the next row of a list.
 */
export function ignoreStrayDoubleTaps(): void {
  let first: { click: MouseEvent; control: Element; area: DOMRect } | undefined;
  let byMouse = false;
  const check = (click: MouseEvent) => {
    const control = click.target instanceof Element && click.target.closest(CONTROLS);
    // A click made with a key has a count of 0.
    if (!control || click.detail === 0) return;
    const { clientX: x, clientY: y } = click;
    const stray =
      first !== undefined &&
      control !== first.control &&
      // The system counts a mouse's clicks, at the user's own speed. Not every phone counts taps.
      (byMouse ? click.detail > 1 : click.timeStamp - first.click.timeStamp < DOUBLE_TAP_MILLIS) &&
      Math.hypot(x - first.click.clientX, y - first.click.clientY) < DOUBLE_TAP_PIXELS &&
      // A control beside the first was there all along.
      x > first.area.left &&
      x < first.area.right &&
      y > first.area.top &&
      y < first.area.bottom;
    if (stray) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      first = { click, control, area: control.getBoundingClientRect() };
    }
  };
  addEventListener(
    'pointerdown',
    ({ pointerType }) => {
      byMouse = pointerType === 'mouse';
    },
    { capture: true },
  );
  addEventListener('click', check, { capture: true });
}
