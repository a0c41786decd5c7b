/** Two touches this close in time and place are one double tap. A mouse counts its own clicks. */
const DOUBLE_TAP_MS = 500;
const FINGERTIP_PX = 40;
const CONTROLS = "a, button, input, label, select, summary, [role=gridcell]";

/**
 * @typedef {object} Tap
 * @property {PointerEvent} press
 * @property {Element} control
 * @property {string} label what the control said
 * @property {DOMRect} box where it stood
 */

/**
 * Drops the second tap of a double tap if the first has changed what lies under the finger. A
 * control that stays as it was, such as Undo, can be pressed as fast as anyone likes. Keys and
 * scripts are never held back.
 * @param {Document | ShadowRoot} root
 */
export function guardTaps(root) {
  /** @type {Tap | undefined} */
  let first;
  /** @type {PointerEvent | undefined} The press that the next click will end. */
  let press;

  /** @param {MouseEvent} click */
  function check(click) {
    // A label clicks its input too, with no press of its own.
    if (!press || !click.detail) return;
    const [before, now] = [first, press];
    press = undefined;
    const control = /** @type {Element[]} */ (click.composedPath()).find((node) =>
      node.matches?.(CONTROLS),
    );
    const isSecond = now.pointerType === "mouse" ? click.detail > 1 : repeats(now, before?.press);
    if (isSecond && before && isWithin(before.box, click) && !isSame(before, control)) {
      click.preventDefault();
      click.stopImmediatePropagation();
      return;
    }
    first = control && {
      press: now,
      control,
      label: labelOf(control),
      box: control.getBoundingClientRect(),
    };
  }

  const target = /** @type {GlobalEventHandlers} */ (root);
  target.addEventListener("pointerdown", (event) => (press = event), true);
  target.addEventListener("click", check, true);
}

/** @type {(touch: PointerEvent, earlier?: PointerEvent) => boolean} */
const repeats = (touch, earlier) =>
  touch.pointerType === earlier?.pointerType &&
  touch.timeStamp - earlier.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(touch.clientX - earlier.clientX, touch.clientY - earlier.clientY) < FINGERTIP_PX;

/** @type {(box: DOMRect, point: MouseEvent) => boolean} */
const isWithin = ({ left, right, top, bottom }, { clientX: x, clientY: y }) =>
  x > left && x < right - 1 && y > top && y < bottom - 1;

/** @type {(tap: Tap, control: Element | undefined) => boolean} */
const isSame = (tap, control) => control === tap.control && labelOf(control) === tap.label;

/** A square has no text, but says when one pick of it would be final. @param {Element} control */
const labelOf = (control) => `${control.textContent}${control.hasAttribute("data-final")}`;
