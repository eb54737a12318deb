// The requests that `bindings/wasm` takes, and its replies.

/** Something in each human language, by that language's code. */
export type Localised<T = string> = Record<string, T>;

export interface Catalogue {
  labels: Localised<Record<string, string>>;
  /** The markup of a player. */
  player: Localised;
  problems: Problem[];
}

export interface Problem {
  name: string;
  aliases: string[];
  origin: string;
  family: string;
  title: Localised<string | null>;
  question: Localised;
  rules: Localised;
  layout: Localised;
  example: string;
  brushes: Brush[];
  rows: Bounds;
  columns: Bounds;
  numbers: { name: string; range: Bounds }[];
}

export type Bounds = [least: number, most: number];

export interface Brush {
  text: string;
  meaning: Localised;
  paint: [light: string, dark: string];
  /** Whether a grid has only a few of these, which are put down and not smeared. */
  isPlaced: boolean;
}

export type Edit =
  | { paint: { grid: number; row: number; column: number; brush: number } }
  | { rows: number }
  | { columns: number }
  | { number: { index: number; value: number } }
  | { clear: object };

export interface Board {
  case: number;
  cases: number;
  rows: number;
  columns: number;
  numbers: number[];
  /** The text of each cell. There are none if the case is too large to paint. */
  grids: string[][][];
}

export interface Drawing {
  /** In the judge's exact format, if it could be read. */
  text: string;
  board?: Board;
  answer?: Localised<{ output: string; headline: string; replay: object }> | null;
  /** As HTML. */
  hint?: Localised | null;
}

export interface Program {
  language: string;
  text: string;
}

export interface Pasted<Sample = { input: string; output: string }> {
  samples: Sample[];
  statement: string;
  reference: Program;
  promises: string;
  unordered: string;
  function: string;
}

export interface TestRequest {
  problem:
    | { named: { name: string; input: string | null } }
    | { pasted: Pasted<{ name: string; input: string; output: string }> };
  program: Program;
}

/** What a test tells as it goes. Each part comes at most once, but for its progress. */
export interface News {
  isLoadingPython?: true;
  progress?: { text: Localised; share: number | null };
  assumptions?: Localised;
  report?: {
    verdict: string;
    html: Localised<[findings: string, story: string]>;
    input: string | null;
    lines: number[];
  };
  location?: { html: Localised; withFix: Localised | null; lines: number[] };
}

/** Why a test has no verdict, or no line. `errors` are those of the accepted solution. */
export interface Refusal {
  html: Localised;
  errors: string | null;
}

export interface Requests {
  catalogue: [object, Catalogue];
  draw: [{ problem: string; text: string; case: number; edits: Edit[] }, Drawing];
  test: [TestRequest, Refusal | null];
}

/** What the module's worker posts. */
export type Told = News & { reply?: unknown; crash?: string };
