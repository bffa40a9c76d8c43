// The clock of a game that moves on by itself, with the controls for it.

import { button, field, html } from "./dom";
import { catalog } from "./engine";
import { remember, setting } from "./storage";

const OFF = "off";

export class Clock {
  readonly controls: HTMLElement;
  private readonly speed = html(
    "select",
    {},
    ...catalog.speeds.map(([name]) => new Option(name)),
    new Option("no clock: a key a step", OFF),
  );
  private readonly toggler = button("Start", () => this.toggle());
  private timer: number | undefined;

  /** It stops when the player looks elsewhere. `changed` hears of every start and stop. */
  constructor(
    private readonly tick: () => void,
    private readonly changed: () => void,
    signal: AbortSignal,
  ) {
    this.speed.value = setting("speed") ?? "";
    if (this.speed.selectedIndex < 0) this.speed.selectedIndex = catalog.usual_speed;
    this.speed.addEventListener("change", () => {
      remember("speed", this.speed.value);
      this.stop();
      this.label();
    });
    this.controls = html("div", { class: "row" }, field("Speed", this.speed), this.toggler);
    addEventListener("blur", () => this.stop(), { signal });
    document.addEventListener("visibilitychange", () => this.stop(), { signal });
    signal.addEventListener("abort", () => this.stop());
    this.label();
  }

  get isOff(): boolean {
    return this.speed.value === OFF;
  }

  get isRunning(): boolean {
    return this.timer !== undefined;
  }

  /** Ticks at once, and unless the clock is off, goes on ticking. */
  start(): void {
    if (this.isRunning) return;
    if (!this.isOff) this.timer = setInterval(this.tick, catalog.speeds[this.speed.selectedIndex]?.[1]);
    this.label();
    this.changed();
    this.tick();
  }

  stop(): void {
    if (!this.isRunning) return;
    clearInterval(this.timer);
    this.timer = undefined;
    this.label();
    this.changed();
  }

  toggle(): void {
    if (this.isRunning) this.stop();
    else this.start();
  }

  private label(): void {
    this.toggler.textContent = this.isOff ? "Step" : this.isRunning ? "Pause" : "Start";
  }
}
