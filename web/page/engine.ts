// The library, with types for the JSON that it speaks.

import init, * as wasm from "./wasm/gridquest";
import wasmUrl from "./wasm/gridquest_bg.wasm?url";
import Generator from "./workers/generate?worker&inline";

export { Game } from "./wasm/gridquest";

/** A row and a column, or a number of each. */
export type Pair = [number, number];
export type Direction = "left" | "up" | "right" | "down";

export interface ModeInfo {
  name: string;
  summary: string;
  rules: string;
  size: Pair;
  sides: Pair;
}

export interface GameInfo {
  name: string;
  title: string;
  summary: string;
  control: "steered" | "clocked" | "pointed";
  score: string;
  modes: ModeInfo[];
}

export interface State {
  game: string;
  mode: string;
  id: string | null;
  size: Pair;
  status: "playing" | "won" | "lost";
  moves: number;
  assisted: boolean;
  gauges: [string, number][];
  focus: Pair | null;
  message: string;
  refused: boolean;
  hint: { command: string; target: Pair; evidence: Pair[] } | null;
  summary: string | null;
}

export interface Look {
  class: string;
  text: string;
  label: string;
}

export interface Tiles {
  looks: Look[];
  cells: number[];
}

export interface Standing {
  game: string;
  mode: string;
  rows: number;
  cols: number;
  played: number;
  won: number;
  best_milliseconds: number | null;
}

export interface Stats {
  /** Each with its best score in words. */
  standings: [Standing, string | null][];
  streak: number;
  damaged: number;
}

export interface Search {
  title: string;
  cells: Pair[];
  found: Pair;
  result: string;
}

export interface Study {
  rows: string[];
  tiles: Tiles;
  searches: Search[] | null;
  fault: string | null;
}

export interface Exercise {
  size: Pair;
  task: string;
  start: Tiles;
  end: Tiles;
  trail: Pair[];
}

/** Boards up to this many cells take less time to generate than a worker takes to start. */
const MOST_CELLS_AT_ONCE = 900;

// Not streamed, since some static hosts do not give the file its media type.
const module = await WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer());
await init({ module_or_path: module });

export const catalog = JSON.parse(wasm.catalog()) as {
  games: GameInfo[];
  speeds: [string, number][];
  usual_speed: number;
};

export function infoOf(state: State): [GameInfo, ModeInfo] {
  const game = catalog.games.find(({ name }) => name === state.game);
  const mode = game?.modes.find(({ name }) => name === state.mode);
  if (!game || !mode) throw new Error(`there is no ${state.game} ${state.mode}`);
  return [game, mode];
}

export function entropy(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** The seed of the local date, and the days since 1970. */
export function today(): Pair {
  const now = new Date();
  const [year, month, day] = [now.getFullYear(), now.getMonth(), now.getDate()];
  return [wasm.dailySeed(year, month + 1, day), Date.UTC(year, month, day) / 86_400_000];
}

export function chooseId(game: string, mode: string, size?: Pair, seed?: number): string {
  return wasm.chooseId(game, mode, size?.[0], size?.[1], seed, entropy());
}

export function checkId(text: string): [id: string, cells: number] {
  return JSON.parse(wasm.checkId(text)) as [string, number];
}

export async function generate(id: string): Promise<wasm.Game> {
  if (checkId(id)[1] <= MOST_CELLS_AT_ONCE) return wasm.Game.generate(id);
  const worker = new Generator();
  const save = new Promise<string>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<string>) => resolve(data);
    worker.onerror = () => reject(new Error("the board could not be generated"));
  });
  worker.postMessage({ module, id });
  return wasm.Game.open(await save.finally(() => worker.terminate()));
}

export const asState = (json: string): State => JSON.parse(json) as State;
/** What has changed since the last call, if anything. */
export const changeOf = (game: wasm.Game): [isAnotherGame: boolean, hasOutcome: boolean] | null =>
  JSON.parse(game.catchUp()) as [boolean, boolean] | null;
export const asTiles = (json: string): Tiles => JSON.parse(json) as Tiles;
export const stats = (outcomes: string[]): Stats =>
  JSON.parse(wasm.stats(outcomes.join("\n"), ...today())) as Stats;
export const studySnake = (text: string): Study => JSON.parse(wasm.studySnake(text)) as Study;
export const randomSnake = (size: Pair): string => wasm.randomSnake(...size, entropy());
export const exercise = (id: string): Exercise => JSON.parse(wasm.exercise(id)) as Exercise;
