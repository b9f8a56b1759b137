// What wordchip_tools/site/page.py writes into the page, and what wordchip_page/view.py answers.

export interface SiteFile {
  url: string; // it changes with the file's bytes
  integrity: string;
}

export interface SitePack extends SiteFile {
  name: string;
  title: string;
  language: string;
  rightToLeft: boolean;
  lengths: number[]; // the default first; a themed pack has only 0
  letters: string[];
  keyboard: number[][];
}

export interface Site {
  version: string;
  packs: SitePack[]; // the default first
  languages: Record<string, string>; // each one's own name, by its code
  python: SiteFile;
  wasm: string;
  credits: string;
  files: SiteFile[]; // all that the game needs, apart from packs
  hasInstaller: boolean;
}

export interface Place {
  pack: string;
  length?: string;
  game?: string;
  puzzle?: string;
  day?: string;
  word?: string;
}

export type Mark = "placed" | "elsewhere" | "absent" | "";

export interface Row {
  tiles: string[];
  marks: Mark[];
  hint: "clue" | "letter" | "";
}

export interface WordGrid {
  rows: Row[];
  keys: Mark[];
  found: boolean;
}

export interface Result {
  verdict: string;
  words: string[];
  share: string;
  streak: number | null; // null if the round is not counted
  hasCountdown: boolean;
  dailyIsNext: boolean;
}

export type Setting = "mode" | "tries" | "check" | "contrast" | "language";

export interface View {
  state: "playing" | "won" | "lost";
  place: Place;
  kind: "random" | "numbered" | "daily" | "practice" | "friend";
  name: string;
  mode: "hard" | "ultra" | "";
  shape: string;
  tries: number;
  emoji: string;
  clue: string;
  used: number;
  grids: WordGrid[];
  typed: string[];
  result: Result | null;
  today: string;
  settings: Record<Setting, string>;
  language: string;
}

export interface Stats {
  played: number;
  percent: number;
  streak: number;
  bestStreak: number;
  dailyStreak: number;
  bestDailyStreak: number;
  wins: number[];
  latest: number;
  length: number;
}

export interface Choices {
  unfinished: { name: string; place: Place }[];
  firstDay: string;
  mostPuzzles: number;
  mostTries: number;
}

export interface Step {
  before: number;
  after: number;
  solver: string;
  words: string[];
  skill: number | null;
  luck: number | null;
}

export type Values = Record<string, string | number>;
export type Say = (key: string, values?: Values) => string;

/** The public methods of Tab, in wordchip_page/tab.py. */
export interface Requests {
  open(place: Place): null;
  catch_up(): null;
  random_round(): null;
  next_round(): null;
  replay(): null;
  change(name: Setting, value: string): boolean;
  type(character: string): null;
  press(letter: number): null;
  erase(): null;
  enter(): null;
  hint(): null;
  give_up(): null;
  start_suggestion(): null;
  start_review(): null;
  work(): number | Step | { remaining: number } | null;
  view(): View;
  stats(): Stats;
  choices(): Choices;
  say(key: string, values: Values): string;
  friend_link(text: string): { place: Place; word: string; isListed: boolean };
  check_save(text: string): null;
}
