// What wordchip_tools/site/page.py writes into the page, and what wordchip_page answers.

export interface SiteFile {
  url: string; // it changes with the file's bytes
  integrity: string;
}

export interface SitePack {
  file: SiteFile;
  meanings: SiteFile | null;
  name: string;
  title: string;
  language: string;
  rightToLeft: boolean;
  lengths: number[]; // the default first; a themed pack has only 0
  isList: boolean; // it is played in order
  games: Record<string, string[]>; // those that suit each length
  letters: string[];
  keyboard: number[][];
}

export interface Site {
  version: string;
  packs: SitePack[]; // the default first
  languages: Record<string, { name: string; file: SiteFile | null }>; // English is in `python`
  python: SiteFile;
  otherGames: SiteFile;
  wasm: string;
  credits: string;
  files: SiteFile[]; // all that the classic game needs, apart from a pack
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
  hint: "clue" | "letter" | "other" | "";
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
  isBest: boolean;
  isMilestone: boolean;
  hasCountdown: boolean;
  dailyIsNext: boolean;
}

export interface Offer {
  isNew: boolean; // or else unfinished
  place: Place;
}

export interface ListWord {
  word: string; // empty until it is finished
  state: "won" | "lost" | "open";
  tries: number;
}

export type Kind = "random" | "numbered" | "daily" | "practice" | "friend";
export type DayState = "won" | "lost" | "begun" | "missed" | "open" | "to-come";
export type Setting = "mode" | "tries" | "check" | "contrast" | "language";

export interface View {
  state: "playing" | "won" | "lost";
  place: Place;
  kind: Kind;
  name: string;
  mode: "hard" | "ultra" | "";
  shape: string;
  tries: number;
  emoji: string;
  clue: string;
  used: number;
  leastRows: number;
  isRepeat: boolean;
  canHint: boolean;
  canSuggest: boolean;
  grids: WordGrid[];
  letters: number[];
  typed: string[]; // the tiles of those letters
  meanings: string[];
  list: { count: number; isShort: boolean; following: number | null; isDone: boolean } | null;
  offers: Offer[];
  result: Result | null;
  today: string;
  settings: Record<Setting, string>;
  language: string;
  wantedLanguage: string;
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
}

export interface Choices {
  unfinished: { name: string; kind: Kind; place: Place; used: number; tries: number }[];
  newGoesBack: boolean;
  modes: string[];
  firstYear: number;
  mostPuzzles: number;
  mostTries: number;
}

export interface Step {
  before: number;
  after: number;
  each: number[]; // for several words, what is left of each
  solver: string;
  words: string[];
  skill: number | null;
  luck: number | null;
}

export type Values = Record<string, string | number>;
export type Say = (key: string, values?: Values) => string;

/** The methods of Tab, in wordchip_page/tab.py. */
export interface Requests {
  open(place: Place): null;
  catch_up(): null;
  random_round(): null;
  next_round(): null;
  replay(): null;
  practise(number: number): null;
  change(name: Setting, value: string): boolean;
  type(character: string): null;
  press(letter: number): null;
  put(letters: number[]): null;
  erase(): null;
  enter(): null;
  hint(): null;
  give_up(): null;
  start_suggestion(): null;
  start_review(): null;
  work(): number | Step | { remaining: number } | null;
  view(): View;
  typing(): Pick<View, "letters" | "typed">;
  stats(): Stats;
  choices(): Choices;
  month(year: number, month: number): DayState[];
  list_words(): ListWord[];
  say(key: string, values: Values): string;
  friend_link(text: string): { place: Place; word: string; isListed: boolean };
  check_save(text: string): Place[];
}
