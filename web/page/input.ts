// Keys, mouse and touch on a board.

import type { Board } from "./board";
import type { Direction, Pair } from "./engine";

const KEYS: [Direction, string[]][] = [
  ["left", ["arrowleft", "4", "h", "a"]],
  ["up", ["arrowup", "8", "k", "w"]],
  ["right", ["arrowright", "6", "l", "d"]],
  ["down", ["arrowdown", "2", "j", "s"]],
];
const SWIPE_PIXELS = 22;
const LONG_PRESS_MS = 420;

export function directionOf(key: string): Direction | undefined {
  return KEYS.find(([, keys]) => keys.includes(key))?.[0];
}

/** The main direction of a movement down and to the right. */
export function toward([down, right]: Pair): Direction {
  if (Math.abs(right) > Math.abs(down)) return right < 0 ? "left" : "right";
  return down < 0 ? "up" : "down";
}

/** Calls `handle` with each key, in lower case, that is not meant for the browser or for a control. */
export function onKey(
  target: HTMLElement | Document,
  signal: AbortSignal,
  handle: (key: string, shift: boolean) => boolean,
): void {
  const listen = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    const owners =
      key === " " || key === "enter"
        ? "input, select, textarea, button, a, summary"
        : "input:not([type=checkbox]), select, textarea";
    const isTaken = event.target instanceof Element && event.target.closest(owners);
    if (!isTaken && !event.ctrlKey && !event.metaKey && !event.altKey && handle(key, event.shiftKey))
      event.preventDefault();
  };
  target.addEventListener("keydown", listen as EventListener, { signal });
}

interface Gestures {
  tap: (cell: Pair) => void;
  /** A long press or a right click. */
  hold?: (cell: Pair) => void;
  /** Without this, dragging and the wheel scroll the board. */
  swipe?: (way: Direction) => void;
}

export function onGestures(board: Board, { tap, hold, swipe }: Gestures): void {
  const { grid } = board;
  let press: { at: Pair; isSpent: boolean; way?: Direction; timer?: number } | undefined;
  const release = (): void => {
    clearTimeout(press?.timer);
    press = undefined;
  };
  grid.classList.toggle("swiped", Boolean(swipe));

  grid.addEventListener("pointerdown", (event) => {
    release();
    const cell = board.cellAt(event);
    if (event.button === 2) hold?.(cell);
    if (event.button !== 0 || !event.isPrimary) return;
    grid.setPointerCapture(event.pointerId);
    const held = (): void => {
      release();
      hold?.(cell);
    };
    press = {
      at: [event.clientY, event.clientX],
      isSpent: false,
      timer: hold && setTimeout(held, LONG_PRESS_MS),
    };
  });
  grid.addEventListener("pointermove", (event) => {
    if (!press) return;
    const moved: Pair = [event.clientY - press.at[0], event.clientX - press.at[1]];
    if (Math.hypot(...moved) < SWIPE_PIXELS) return;
    clearTimeout(press.timer);
    press.isSpent = true;
    if (swipe) {
      // One stroke is one move, but a finger may turn corners without lifting.
      if (press.way !== toward(moved)) swipe(toward(moved));
      press = { ...press, at: [event.clientY, event.clientX], way: toward(moved) };
    } else {
      const used = board.pan([-moved[0], -moved[1]]);
      press.at = [press.at[0] - used[0], press.at[1] - used[1]];
    }
  });
  grid.addEventListener("pointerup", () => {
    const tapped = press?.isSpent === false && board.cellAt({ clientY: press.at[0], clientX: press.at[1] });
    release();
    if (tapped) tap(tapped);
  });
  grid.addEventListener("pointercancel", release);
  grid.addEventListener("contextmenu", (event) => event.preventDefault());

  let rolled: Pair = [0, 0];
  const roll = (event: WheelEvent): void => {
    if (swipe || !board.scrolls || event.ctrlKey) return;
    event.preventDefault();
    const pixels: Pair = [rolled[0] + event.deltaY, rolled[1] + event.deltaX];
    const used = board.pan(pixels);
    rolled = [pixels[0] - used[0], pixels[1] - used[1]];
  };
  grid.addEventListener("wheel", roll, { passive: false });
}
