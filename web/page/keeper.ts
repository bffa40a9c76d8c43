// Keeps one game as it is played: its time, its save and its results.

import { type Game, type State, today } from "./engine";
import * as storage from "./storage";

/** A longer silence than this is a player who has walked away. */
const LONGEST_THOUGHT_MS = 300_000;
/** A save longer than this takes long enough to store that it waits for a lull in the input. */
const QUICK_SAVE_LENGTH = 30_000;
const LULL_MS = 300;

export class Keeper {
  /** What this tab last saw in storage. If that changes, another tab is playing the same game. */
  private stored: string | undefined;
  private isCounted: boolean;
  private wasOver: boolean;
  private countedUpTo = performance.now();
  private waiting: { state: State; timer: number } | undefined;

  constructor(
    private readonly game: Game,
    private key: string,
    first: State,
  ) {
    this.stored = storage.load(key);
    this.isCounted = this.wasOver = first.status !== "playing";
    history.replaceState({ key }, "");
  }

  /** Adds the time since the last call, or with `counts` false, leaves it out. */
  passTime(counts: boolean): void {
    const elapsed = Math.floor(performance.now() - this.countedUpTo);
    this.countedUpTo += elapsed;
    if (counts && !this.wasOver) this.game.addTime(Math.min(elapsed, LONGEST_THOUGHT_MS));
  }

  /** Makes what follows another game in the saves and the results. */
  countAsNew(): void {
    [this.key, this.stored, this.isCounted] = [storage.newKey(), undefined, false];
    history.replaceState({ key: this.key }, "");
  }

  keep(state: State): void {
    const isOver = state.status !== "playing";
    const hasJustEnded = isOver && !this.wasOver;
    const isQuick = (this.stored?.length ?? 0) + state.size[0] * state.size[1] < QUICK_SAVE_LENGTH;
    if ((isQuick || hasJustEnded) && storage.load(this.key) !== this.stored) this.countAsNew();
    if (hasJustEnded || (!isOver && state.moves > 0 && !this.isCounted)) {
      storage.addResult(this.game.outcome(this.key, ...today()));
      this.isCounted = true;
    }
    this.wasOver = isOver;
    clearTimeout(this.waiting?.timer);
    this.waiting = { state, timer: setTimeout(() => this.flush(), LULL_MS) };
    if (isQuick) this.flush();
  }

  /** Stores now what was waiting for a lull. */
  flush(): void {
    if (!this.waiting) return;
    const { state, timer } = this.waiting;
    clearTimeout(timer);
    this.waiting = undefined;
    if (storage.load(this.key) !== this.stored) this.countAsNew();
    const [name, save] = [state.id ?? `${state.game} ${state.mode}, from a file`, this.game.save()];
    const about = { key: this.key, name, savedAt: Date.now(), isOver: state.status !== "playing" };
    if (storage.store(about, save)) this.stored = save;
  }
}
