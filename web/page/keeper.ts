// Keeps one game as it is played: its time, its save and its results.

import { changeOf, type Game, type State, today } from "./engine";
import * as storage from "./storage";

/** A longer silence than this is a player who has walked away. */
const LONGEST_THOUGHT_MS = 300_000;
/** A save longer than this takes long enough to store that it is not done for every move. */
const QUICK_SAVE_LENGTH = 30_000;
const PAUSE_MS = 500;

export class Keeper {
  /** What this tab last saw in storage. If that changes, another tab is playing the same game. */
  private stored: string | undefined;
  private countedUpTo = performance.now();
  private unsaved: State | undefined;
  private timer: number | undefined;

  constructor(
    private readonly game: Game,
    private key: string,
    private readonly signal: AbortSignal,
  ) {
    this.stored = storage.load(key);
    history.replaceState({ key }, "");
    addEventListener("pagehide", () => this.flush(), { signal });
    document.addEventListener("visibilitychange", () => this.flush(), { signal });
    signal.addEventListener("abort", () => this.flush());
  }

  /** Adds the time since the last call, or with `counts` false, leaves it out. */
  passTime(counts: boolean): void {
    const elapsed = Math.floor(performance.now() - this.countedUpTo);
    this.countedUpTo += elapsed;
    if (counts) this.game.addTime(Math.min(elapsed, LONGEST_THOUGHT_MS));
  }

  /** Does what the library says that the latest command calls for. */
  keep(state: State): void {
    const change = changeOf(this.game);
    if (!change) return;
    const [isAnotherGame, hasOutcome] = change;
    if (isAnotherGame || (hasOutcome && this.isTakenOver())) this.takeNewKey();
    if (hasOutcome) storage.addResult(this.game.outcome(this.key, ...today()));
    this.save(state);
  }

  save(state: State): void {
    this.unsaved = state;
    const isQuick = (this.stored?.length ?? 0) + state.size[0] * state.size[1] < QUICK_SAVE_LENGTH;
    if (isQuick || state.status !== "playing") this.flush();
    else this.timer ??= setTimeout(() => this.flush(), PAUSE_MS);
  }

  private isTakenOver(): boolean {
    return storage.load(this.key) !== this.stored;
  }

  private takeNewKey(): void {
    [this.key, this.stored] = [storage.newKey(), undefined];
    // Once the view is left, the entry of the history is another view's.
    if (!this.signal.aborted) history.replaceState({ key: this.key }, "");
  }

  private flush(): void {
    const state = this.unsaved;
    clearTimeout(this.timer);
    this.timer = this.unsaved = undefined;
    if (!state) return;
    if (this.isTakenOver()) this.takeNewKey();
    const [{ id, game, mode, status }, save] = [state, this.game.save()];
    const about = {
      key: this.key,
      id,
      name: id ?? `${game} ${mode}, from a file`,
      savedAt: Date.now(),
      isOver: status !== "playing",
    };
    if (storage.store(about, save)) this.stored = save;
  }
}
