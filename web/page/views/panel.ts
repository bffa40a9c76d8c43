// Everything around the board in a game: scores, words and buttons.

import { button, html } from "../dom";
import { type Direction, type Game, type GameInfo, infoOf, type State } from "../engine";
import { go } from "../navigation";
import { results } from "../storage";

export interface Commands {
  readonly game: Game;
  run(command: string): void;
  steer(way: Direction): void;
  next(): void;
}

const ARROWS: [Direction, string][] = [
  ["left", "←"],
  ["up", "↑"],
  ["down", "↓"],
  ["right", "→"],
];

const HOW: Record<GameInfo["control"], string> = {
  steered:
    "Swipe, or tap where to go. Keys: arrows, WASD, HJKL or 4 8 6 2. Shift and an arrow reads the board.",
  clocked:
    "Swipe or tap to turn. Keys: arrows, WASD, HJKL or 4 8 6 2, and Space to pause. Shift and an arrow reads the board.",
  pointed:
    "Tap to dig, and hold or right-click to mark. Tap a finished clue to mark the rest. Keys: arrows, Enter to dig, M to mark.",
};

export class Panel {
  readonly element: HTMLElement;
  private readonly gauges = html("dl", { class: "gauges" });
  private readonly status = html("p", { role: "status" });
  private readonly ending = html("div", { class: "row ending" });
  private readonly assisted = html(
    "p",
    { class: "quiet" },
    "Assisted: this game will not count as a best score.",
  );
  private readonly help: HTMLDetailsElement;
  private best: string | undefined;
  private bestTime: number | null | undefined;
  private wasOver: boolean | undefined;

  constructor(
    first: State,
    private readonly board: HTMLElement,
    clock: HTMLElement | undefined,
    private readonly commands: Commands,
  ) {
    const [info, mode] = infoOf(first);
    const keyed = (label: string, key: string, action: () => void): HTMLElement => {
      const element = button(label, action, { "aria-keyshortcuts": key });
      element.append(html("kbd", { "aria-hidden": "true" }, key));
      return element;
    };
    const arrows = ARROWS.map(([way, arrow]) =>
      button(arrow, () => commands.steer(way), { "aria-label": way }),
    );
    const actions = [
      keyed("Hint", "I", () => commands.run("hint")),
      keyed("Undo", "U", () => commands.run("undo")),
      keyed("Redo", "Y", () => commands.run("redo")),
      keyed("Look", "O", () => commands.run("look")),
      keyed("Restart", "R", () => commands.run("restart")),
      keyed("New", "N", () => commands.next()),
    ];
    const fairPlay = "Hints, undo and restart keep a game out of your best scores.";
    this.help = html(
      "details",
      {},
      html("summary", {}, "Rules"),
      html("p", {}, mode.rules),
      html("p", {}, fairPlay),
    );
    const side = html(
      "div",
      { class: "side" },
      this.status,
      this.ending,
      info.control !== "pointed" && html("div", { class: "arrows" }, ...arrows),
      html("div", { class: "actions" }, ...actions),
      clock,
      this.assisted,
      html("p", { class: "quiet" }, HOW[info.control]),
      this.help,
      this.sharing(first),
    );
    // After a click, Space and Enter should go to the game and not press that button again.
    side.addEventListener("click", (event) => {
      if (event.detail > 0 && event.target instanceof Element && event.target.closest("button"))
        this.focusBoard();
    });
    const heading = html("h1", { tabindex: -1 }, info.title, " ", html("span", {}, mode.name));
    this.element = html(
      "div",
      { class: `play ${info.name} ${mode.name}` },
      html("div", { class: "top" }, heading, this.gauges),
      board,
      side,
    );
  }

  private focusBoard(): void {
    this.board.querySelector<HTMLElement>("[role=grid]")?.focus({ preventScroll: true });
  }

  private sharing({ id, game }: State): HTMLElement {
    const copy = async (link: string): Promise<void> => {
      try {
        await navigator.clipboard.writeText(link);
        this.say("The link is copied. It opens this very board.");
      } catch {
        this.say(`Copy this link: ${link}`);
      }
    };
    const download = (): void => {
      const url = URL.createObjectURL(new Blob([this.commands.game.save()], { type: "application/json" }));
      html("a", { href: url, download: `${id ?? game}.json` }).click();
      setTimeout(() => URL.revokeObjectURL(url), 60_000);
    };
    return html(
      "div",
      { class: "row" },
      html("code", {}, id ?? "A board from a file"),
      id !== null && button("Copy link", () => void copy(new URL(`#${id}`, location.href).href)),
      button("Download save", download),
    );
  }

  say(message: string, tone = ""): void {
    this.status.textContent = message;
    this.status.className = tone;
  }

  /** A screen reader cannot keep up with a clock, so it hears only how things stand once that stops. */
  setRunning(isRunning: boolean): void {
    this.status.ariaLive = isRunning ? "off" : "polite";
    if (!isRunning) this.status.append(" Paused.");
  }

  toggleHelp(): void {
    this.help.open = !this.help.open;
  }

  show(state: State): void {
    const isOver = state.status !== "playing";
    let praise = "";
    if (isOver !== this.wasOver) {
      const [standing, best] =
        results().standings.find(
          ([{ game, mode, rows, cols }]) =>
            [game, mode, rows, cols].join() === [state.game, state.mode, ...state.size].join(),
        ) ?? [];
      if (
        isOver &&
        this.wasOver === false &&
        best &&
        (best !== this.best || standing?.best_milliseconds !== this.bestTime)
      )
        praise = " A new best!";
      [this.best, this.bestTime, this.wasOver] = [best ?? undefined, standing?.best_milliseconds, isOver];
      this.showEnding(isOver);
    }
    const gauges = [...state.gauges, ["Best", this.best ?? "–"] as const];
    this.gauges.replaceChildren(
      ...gauges.map(([label, value]) =>
        html("div", {}, html("dt", {}, label), html("dd", {}, String(value))),
      ),
    );
    const tone = isOver ? state.status : state.hint ? "hint" : state.refused ? "refused" : "";
    this.say(`${state.message} ${state.summary ?? ""}${praise}`.trim(), tone);
    this.element.dataset.status = state.status;
    this.assisted.hidden = !state.assisted;
  }

  private showEnding(isOver: boolean): void {
    if (this.ending.contains(document.activeElement)) this.focusBoard();
    this.ending.replaceChildren();
    if (!isOver) return;
    this.ending.append(
      button("Next board", () => this.commands.next(), { class: "primary" }),
      button("Again", () => this.commands.run("restart")),
    );
    const board = this.commands.game.forLab();
    if (board) this.ending.append(button("Watch the searches", () => go("lab", { board })));
  }
}
