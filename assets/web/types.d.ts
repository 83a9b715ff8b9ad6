// What the gateway sends. `ui/src/page.rs` and `ui/src/web/message.rs` describe each field. One that has no
// value may be null or missing.

export type Maybe<T> = T | null | undefined;
export type Panel = "menu" | "chat" | "standings" | "moves" | "rules";
export type Heading = "n" | "e" | "s" | "w";
export type Spot = [number, number];

export interface Choice {
  id: string;
  label: string;
  look: string;
  isEnabled: boolean;
}

export interface Person {
  name: string;
  initial: string;
  colour: string;
  note: string;
  place: Maybe<number>;
  score: Maybe<string>;
  isYou: boolean;
  isBot: boolean;
  isAway: boolean;
  isLit: boolean;
  timer: Maybe<{ text: string; share: Maybe<number>; isLow: boolean }>;
  said: Maybe<string>;
}

export interface Line {
  label: Maybe<string>;
  colour: Maybe<string>;
  text: string;
}

export interface Section {
  title: string;
  people: Person[];
  lines: Line[];
  choices: Choice[];
}

export interface Headline {
  title: string;
  lines: string[];
  podium: Person[];
  isCheered: boolean;
}

export interface Outcome {
  title: string;
  isWon: boolean;
  how: string;
  people: Person[];
}

export interface Grid {
  title: string;
  columns: string[];
  rows: string[];
  cells: Record<string, { marks: string[]; says: string[]; text: Maybe<string> }>;
}

export interface Face {
  name: string;
  rank: string;
  suit: "spades" | "clubs" | "diamonds" | "hearts";
  says: string;
}

export interface CardsBoard {
  hand: (Face & { isChosen: boolean; isDim: boolean; startsGroup: boolean })[];
  plays: { caption: string; cards: Face[]; isDim: boolean }[];
  unseen: Maybe<{ rank: string; count: number }[]>;
  isDealing: boolean;
}

export interface GomokuBoard {
  grid: Grid;
  colours: Maybe<string>[];
}

export interface Sea {
  grid: Grid;
  hulls: { column: number; row: number; length: number; isAcross: boolean; marks: string[] }[];
  roster: { length: number; isAfloat: boolean }[];
  rosterSays: Maybe<string>;
  use: "place" | "fire" | "look";
}

export interface BattleshipBoard {
  seas: Sea[];
  hint: Maybe<string>;
}

export interface Rider {
  corners: Spot[];
  head: Spot;
  heading: Heading;
  stride: number;
  isRiding: boolean;
  turns: Heading[];
}

export interface TronBoard {
  width: number;
  height: number;
  margin: number;
  walls: [Spot, Spot][];
  riders: Rider[];
  tick: number;
  tickMs: number;
  isMoving: boolean;
  countdown: Maybe<number>;
  maySteer: boolean;
}

export interface Position {
  round: number;
  turn: number;
}

export type Table = {
  position: Position;
  seats: Person[];
  prompt: string;
  isOwnTurn: boolean;
  moves: Choice[];
  tools: Choice[];
} & (
  | { kind: "cards"; board: CardsBoard }
  | { kind: "gomoku"; board: GomokuBoard }
  | { kind: "battleship"; board: BattleshipBoard }
  | { kind: "tron"; board: TronBoard }
);

export interface Page {
  title: string;
  about: string;
  game: string;
  banners: string[];
  headline: Maybe<Headline>;
  sections: Section[];
  table: Maybe<Table>;
  result: Maybe<Outcome>;
  status: string;
  choices: Choice[];
  panel: Section[];
  question: Maybe<Section>;
}

export interface Door {
  title: string;
  about: string;
  game: string;
  people: Person[];
  play: Maybe<string>;
  watch: string;
  privacy: string;
  reason: Maybe<string>;
}

export interface Entry {
  name: string;
  watch: boolean;
}

export interface Trail {
  beacon: string;
  addresses: string[];
}

export interface Farewell {
  text: string;
  again: Maybe<string>;
}

export type Label =
  | Panel
  | Heading
  | "close"
  | "message"
  | "send"
  | "name"
  | "code"
  | "join"
  | "players"
  | "hand"
  | "played"
  | "unseen"
  | "arena"
  | "you"
  | "reconnecting"
  | "lost";

export interface State {
  language?: string;
  labels?: Record<Label, string>;
  codeRequest?: Maybe<string>;
  trail?: Maybe<Trail>;
  door?: Maybe<Door>;
  entry?: Maybe<Entry>;
  page?: Maybe<Page>;
  unread?: Maybe<number>;
  farewell?: Maybe<Farewell>;
}

export type News =
  | { kind: "remark" | "told"; text: string }
  | { kind: "moment"; text: string; who: Maybe<string> }
  | { kind: "call" };

// What the page sends, after its hello.
export type Input =
  | ({ type: "enter" } & Entry)
  | { type: "press"; id: string; position: Maybe<Position> }
  | { type: "touch"; words: string; position: Position }
  | { type: "say"; text: string }
  | { type: "look"; panel: Panel | null };
