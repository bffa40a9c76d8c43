// Moves between views. The address names a board; the entry of the history names which game on it.

import type { Game } from "./engine";

export interface Visit {
  /** Where the game is stored, or is to be. */
  key?: string;
  /** A board for the snake lab. */
  board?: string;
}

/** A view's content. `signal` aborts when the view is left. */
export type View = (signal: AbortSignal) => HTMLElement | Promise<HTMLElement>;

let handedOver: Game | undefined;

/** Shows a view. A `game` goes straight to it, so that it can be played even where nothing can be stored. */
export function go(hash: string, visit: Visit = {}, game?: Game): void {
  handedOver = game;
  history.pushState(visit, "", `#${hash}`);
  dispatchEvent(new PopStateEvent("popstate"));
}

export function currentVisit(): Visit {
  return (history.state ?? {}) as Visit;
}

export function takeHandedOver(): Game | undefined {
  const game = handedOver;
  handedOver = undefined;
  return game;
}
