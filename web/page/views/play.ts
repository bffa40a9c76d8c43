// Finds the game that an address stands for, and passes input to it.

import { Board, isSame } from "../board";
import { Clock } from "../clock";
import { sentence, warn } from "../dom";
import {
  asState,
  asTiles,
  checkId,
  chooseId,
  type Direction,
  Game,
  generate,
  infoOf,
  type Pair,
  type State,
} from "../engine";
import { directionOf, onGestures, onKey, toward } from "../input";
import { Keeper } from "../keeper";
import { currentVisit, go, takeHandedOver } from "../navigation";
import { load, newKey, unfinished } from "../storage";
import { type Commands, Panel } from "./panel";

/** The address of a game whose board has no ID. */
export const FROM_A_FILE = "saved";

export async function play(name: string, signal: AbortSignal): Promise<HTMLElement> {
  const handedOver = takeHandedOver();
  const [game, key] = handedOver ? [handedOver, newKey()] : await find(name);
  signal.throwIfAborted();
  const view = new Play(game, key, signal);
  if (handedOver) view.save();
  return view.panel.element;
}

/** This tab's game on the board, or else the latest unfinished one, or else a new one. */
async function find(name: string): Promise<[Game, string]> {
  const id = name === FROM_A_FILE ? undefined : checkId(name)[0];
  const key = currentVisit().key ?? unfinished().find((about) => about.id === id)?.key;
  const save = key && load(key);
  try {
    if (key && save) return [Game.open(save), key];
  } catch (error) {
    if (!id) throw error;
    warn(`Your stored game on this board was left as it is, and this is a new one. ${sentence(error)}`);
  }
  if (!id) throw new Error("its board came from a file, and is not stored in this browser");
  return [await generate(id), newKey()];
}

class Play implements Commands {
  readonly panel: Panel;
  private state: State;
  private readonly board: Board;
  private readonly keeper: Keeper;
  private readonly clock: Clock | undefined;
  private readonly isPointed: boolean;

  constructor(
    readonly game: Game,
    key: string,
    signal: AbortSignal,
  ) {
    this.state = asState(game.greet());
    const [{ title, control }] = infoOf(this.state);
    this.isPointed = control === "pointed";
    this.keeper = new Keeper(game, key, signal);
    this.board = new Board(
      { label: `${title} board`, pixels: this.isPointed ? [24, 32] : [10, 24], isNumbered: this.isPointed },
      signal,
    );
    this.board.grid.dataset.autofocus = "";
    if (control === "clocked")
      this.clock = new Clock(
        () => this.tick(),
        () => this.clockChanged(),
        signal,
      );
    this.panel = new Panel(this.state, this.board.element, this.clock?.controls, this);

    onKey(document, signal, (pressed, shift) => this.key(pressed, shift));
    onGestures(
      this.board,
      this.isPointed
        ? { tap: (cell) => this.point("touch", cell), hold: (cell) => this.point("mark", cell) }
        : { tap: (cell) => this.headFor(cell), swipe: (way) => this.steer(way) },
    );
    signal.addEventListener("abort", () => game.free());
    this.draw();
  }

  private get isOver(): boolean {
    return this.state.status !== "playing";
  }

  /** Stores a game that came from a file, so that a reload finds it. */
  save(): void {
    this.keeper.save(this.state);
  }

  run(command: string, cursor?: Pair): void {
    this.clock?.stop();
    this.keeper.passTime(!this.clock && !this.isOver);
    this.update(this.game.run(command), cursor);
  }

  next(): void {
    const { game, mode, size, id } = this.state;
    go(chooseId(game, mode, id ? size : undefined), { key: newKey() });
  }

  steer(way: Direction): void {
    if (this.isPointed) this.board.moveCursor(way);
    else if (this.isOver) return;
    else if (!this.clock || this.clock.isOff) this.run(way);
    else {
      this.game.turn(way);
      this.clock.start();
    }
  }

  private tick(): void {
    this.keeper.passTime(true);
    this.update(this.game.tick());
  }

  private clockChanged(): void {
    const isRunning = this.clock?.isRunning ?? false;
    this.keeper.passTime(!isRunning && !this.isOver);
    this.panel.setRunning(isRunning);
  }

  private point(action: string, cell: Pair): void {
    if (!this.isOver) this.run(`${action} ${cell.join(" ")}`, cell);
  }

  /** Steps toward a cell, and without a clock goes all the way if the cell lies straight ahead. */
  private headFor(cell: Pair): void {
    for (let from = this.state.focus; from && !isSame(from, cell); from = this.state.focus) {
      this.steer(toward([cell[0] - from[0], cell[1] - from[1]]));
      const to = this.state.focus ?? from;
      const isStraightAhead = from[0] === cell[0] || from[1] === cell[1];
      if (this.clock || !isStraightAhead || Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]) !== 1)
        return;
    }
  }

  private key(key: string, shift: boolean): boolean {
    const way = directionOf(key);
    const actions: Record<string, (() => void) | undefined> = {
      i: () => this.run("hint"),
      u: () => this.run("undo"),
      y: () => this.run("redo"),
      o: () => this.run("look"),
      r: () => this.run("restart"),
      n: () => this.next(),
      "?": () => {
        this.clock?.stop();
        this.panel.toggleHelp();
      },
    };
    if (this.isPointed) {
      actions.enter = actions[" "] = () => this.point("touch", this.board.cursor);
      actions.m = actions.f = () => this.point("mark", this.board.cursor);
    } else if (!this.isOver && this.clock) {
      actions.enter = actions[" "] = actions.p = () => this.clock?.toggle();
    }
    if (way && (this.isPointed || (shift && key.startsWith("arrow")))) this.read(way);
    else if (way) this.steer(way);
    else actions[key]?.();
    return Boolean(way ?? actions[key]);
  }

  /** Moves the cursor, which in a steered game only looks around. */
  private read(way: Direction): void {
    this.clock?.stop();
    this.board.moveCursor(way);
    this.board.element.classList.add("reading");
    // A hint stays readable while the player walks over to it, and a screen reader hears the cell anyway.
    if (!this.state.hint) this.panel.say(this.board.describeCursor());
  }

  private update(json: string, cursor?: Pair): void {
    this.state = asState(json);
    if (this.isOver) this.clock?.stop();
    this.keeper.keep(this.state);
    this.draw(cursor);
  }

  private draw(cursor?: Pair): void {
    const { size, hint, focus } = this.state;
    const highlight = (cell: Pair): [string, string] | undefined => {
      if (isSame(cell, hint?.target)) return ["target", "hinted"];
      return hint?.evidence.some((clue) => isSame(cell, clue))
        ? ["evidence", "named by the hint"]
        : undefined;
    };
    this.board.element.classList.toggle(
      "reading",
      this.isPointed && !this.isOver && this.board.element.classList.contains("reading"),
    );
    this.board.show(
      { size, highlight, tiles: (first, shown) => asTiles(this.game.tiles(...first, ...shown)) },
      focus ?? hint?.target ?? cursor,
    );
    this.panel.show(this.state);
  }
}
