import type { Side } from "../seega.js";

/**
 * A view is a module that the shell imports when its route is first opened.
 *
 * `container` is an empty, scrolling `<section class="view">` that fills the screen beside the
 * navigation. The view gives it one `<h1>`. The shell cleans a view up and mounts it afresh
 * whenever the route or the language changes.
 */
export interface View {
  mount(container: HTMLElement, context: Context): CleanUp | Promise<CleanUp>;
}

export type CleanUp = () => void;
export type Language = "en" | "it" | "ar";

export interface Context {
  /** What follows the view's name in the address: `"3"` in `#lessons/3`. Often empty. */
  argument: string;
  /** For `translator` and `loadWords` in element/words.js. */
  lang: Language;
  /** Goes to a route, such as `"play"`, `"lessons/3"` or `"review/" + game.link()`. */
  navigate(route: string): void;
  /** Notes a new argument in the address, for a reload to find, without mounting again. */
  setArgument(argument: string): void;
  /** Gives a `<seega-game>` the player's language, theme and sound. */
  applySettings(board: HTMLElement): void;
  /** Adds a stylesheet to the page, once, and resolves when it applies. */
  loadStyles(css: string): Promise<void>;
  /** A versioned value that outlives the page. `isValid` guards against damaged data. */
  store<T>(name: string, fallback: T, isValid: (value: unknown) => boolean): Store<T>;
  /** Opens a game on the main board. The game in progress stays in the list of games. */
  startGame(game: GameRequest): Promise<void>;
  /** Shows and announces a short message. */
  notify(message: string): void;
}

export interface Store<T> {
  get(): T;
  /** Reads afresh before it writes, so that two tabs add to each other's progress. */
  update(change: (value: T) => T): void;
}

export interface GameRequest {
  /** The turns so far, or a bare position as `new Game({ position }).record()`. */
  record: string;
  /** The computer, at the player's latest level, unless said otherwise. */
  opponent?: "computer" | "human";
  /** The person's side. By default, the side to play. */
  side?: Side;
}
