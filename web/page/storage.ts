// What the browser keeps. Every game and every result has an item of its own, so that no tab ever
// rewrites a list that another tab is adding to.

import { warn } from "./dom";
import { entropy, stats, type Stats } from "./engine";

const SAVE = "gridquest/save/";
const ABOUT = "gridquest/about/";
const RESULT = "gridquest/result/";
const SETTING = "gridquest/setting/";
/** A finished game is kept only so that a reload still shows its end. */
const FINISHED_KEPT = 3;
const LARGE_SAVE = 200_000;

/** What is known of a stored game without opening it. */
export interface About {
  key: string;
  id: string | null;
  /** The ID, or for a board from a file its game and mode. */
  name: string;
  savedAt: number;
  isOver: boolean;
}

const FAILURE =
  "This browser's storage is full or switched off, so games are not being kept. You can play on, and download a save.";

/** Even looking at `localStorage` throws where it is switched off. */
function guarded<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    warn(FAILURE);
    return undefined;
  }
}

function itemsUnder(prefix: string): string[] {
  const items = guarded((storage) =>
    Object.keys(storage).flatMap((name) => (name.startsWith(prefix) ? (storage.getItem(name) ?? []) : [])),
  );
  return items ?? [];
}

function parseAbout(text: string): About[] {
  try {
    const about = JSON.parse(text) as Partial<About>;
    return typeof about.key === "string" && typeof about.name === "string" ? [about as About] : [];
  } catch {
    return [];
  }
}

export function newKey(): string {
  return Date.now().toString(36) + entropy().toString(36);
}

/** The stored games, the latest first. */
function games(): About[] {
  return itemsUnder(ABOUT)
    .flatMap(parseAbout)
    .sort((one, other) => other.savedAt - one.savedAt);
}

export function unfinished(): About[] {
  return games().filter(({ isOver }) => !isOver);
}

export function load(key: string): string | undefined {
  return guarded((storage) => storage.getItem(SAVE + key)) ?? undefined;
}

/** Says whether the game was stored. If not, its earlier save is as it was. */
export function store(about: About, save: string): boolean {
  const forgetFinished = (kept: number): void =>
    games()
      .filter(({ key, isOver }) => isOver && key !== about.key)
      .slice(kept)
      .forEach(({ key }) => forget(key));
  // A large game needs the room more than finished ones do.
  if (about.isOver || save.length > LARGE_SAVE)
    forgetFinished(save.length > LARGE_SAVE ? 0 : FINISHED_KEPT - 1);
  const stored = guarded((storage) => {
    storage.setItem(ABOUT + about.key, JSON.stringify(about));
    storage.setItem(SAVE + about.key, save);
    return true;
  });
  if (!stored && load(about.key) === undefined) forget(about.key);
  return stored ?? false;
}

export function forget(key: string): void {
  guarded((storage) => [SAVE, ABOUT].forEach((prefix) => storage.removeItem(prefix + key)));
}

export function addResult(outcome: string): void {
  guarded((storage) => storage.setItem(RESULT + newKey(), outcome));
}

export function results(): Stats {
  return stats(itemsUnder(RESULT));
}

export function setting(name: string): string | undefined {
  return guarded((storage) => storage.getItem(SETTING + name)) ?? undefined;
}

export function remember(name: string, value: string): void {
  guarded((storage) => storage.setItem(SETTING + name, value));
}
