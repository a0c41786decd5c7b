/** The element's layout and look. Sizes are in em and px, so that the host's root font changes nothing. */
export const CSS = `
:host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); width: 100%; min-width: 0; min-height: 0; box-sizing: border-box; }
:host([hidden]), [hidden] { display: none !important; }

/* A host's styles reach :host, so the layout rests on the box inside it. Its strut gives it a height if the host does not. */
.box {
  all: initial; display: block; position: relative; height: 100%; direction: ltr;
  container-type: inline-size; contain-intrinsic-width: 440px; border-radius: inherit; visibility: inherit;
  font: medium/1.3 var(--seega-font, system-ui, sans-serif); -webkit-text-size-adjust: none;
  /* The height set aside, when upright, for each part that shows. */
  --_players: 3em; --_status: 5.3em; --_actions: 3.2em; --_turns: 2.1em;
  --_chrome: calc(var(--_players) + var(--_status) + var(--_actions) + var(--_turns));
}
.box:has(.players[hidden]) { --_players: 0em; }
.box:has(.quiet) { --_status: 3.8em; }
.box:has(.quiet.replay) { --_status: 0em; }
.box:not(:has(.loading, .actions > button:not([hidden]))) { --_actions: 0em; }
.box:has(.turns[hidden]) { --_turns: 0em; }
.strut { height: min(100cqw + var(--_chrome), 100svh); max-height: 100%; }
@container (min-width: 36em) {
  .strut { height: min(62cqw, 40em, 100svh); }
  .box:has(.bare) .strut { height: min(28em, 100svh); }
}

.frame {
  position: absolute; inset: 0; container: frame / size; color-scheme: light dark; border-radius: inherit; outline: none;
  color: var(--_text); background: var(--seega-background, light-dark(#f6eddc, #1c1713));
  --_surface: var(--seega-surface, light-dark(#fffaf0, #2b241d));
  --_line: var(--seega-line, light-dark(#dccaa8, #4a3e31));
  --_text: var(--seega-text, light-dark(#33261a, #f3e8d5));
  --_muted: var(--seega-muted, light-dark(#6b5843, #bfae95));
  --_accent: var(--seega-accent, light-dark(#0b6670, #6fd0cf));
  --_on-accent: var(--seega-on-accent, light-dark(#fff, #0c2426));
  --_danger: var(--seega-danger, light-dark(#a3301a, #ffa38a));
}
.frame.bare { background: var(--seega-background, none); }
.frame[dir=rtl] { direction: rtl; }
.frame[data-theme=light] { color-scheme: light; }
.frame[data-theme=dark] { color-scheme: dark; }
.frame * { box-sizing: border-box; }
p, ol { margin: 0; padding: 0; }
:is(button, ol):focus-visible { outline: 3px solid var(--_accent); outline-offset: -3px; }

/* Upright: one column. A long message takes room from the turns, so that the board stays still. */
.layout {
  --_board: min(100cqw - 1em, 100cqh - 1em - var(--_chrome));
  display: flex; flex-direction: column; gap: .4em; height: 100%; overflow: hidden auto; scrollbar-width: thin;
  padding: .4em max(.5em, (100cqw - max(var(--_board), 26em)) / 2);
}
.layout > *, .side > * { flex: none; }
.side { display: contents; }
.layout > .stage { flex: 0 1 var(--_board); min-height: min(100cqw - 1em, 45cqh); container-type: size; display: grid; place-content: center; margin-bottom: .15em; }
.problems, .players, .stage { order: -2; }
.over .status { order: -1; }
.stage > .board { width: 100cqmin; }
.loading .board { background: var(--seega-board, light-dark(#ddb97f, #a8855a)); opacity: .4; }
.loading:has(.problems p) :is(.stage, .side) { display: none; }
slot[name=prompt]::slotted(*), slot[name=panel]::slotted(*) { flex: none; }

.problems { padding: .5em .75em; border: 2px solid var(--_danger); border-radius: .75em; background: var(--_surface); font-size: .875em; overflow-wrap: anywhere; }
.problems:empty { display: none; }
.announcer { position: absolute; inset: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

.pebble { display: inline-block; flex: none; width: 1em; height: .92em; border-radius: 52% 48% 55% 45% / 56% 50% 50% 44%; forced-color-adjust: none; }
.pebble.dark { background: radial-gradient(at 35% 30%, #fff5, #fff0 60%) var(--seega-dark, #2c2b30); box-shadow: 0 0 0 1px light-dark(#000, #9a8b78); }
.pebble.light { background: radial-gradient(at 35% 30%, #fff, #fff0 55%, #2e180440) var(--seega-light, #f6efe0); box-shadow: 0 0 0 1px #7a6344; }

.players { container: players / inline-size; display: flex; flex-wrap: wrap; gap: 0 .4em; font-size: .8125em; min-height: 3.2em; }
.player { flex: 1; min-width: 0; padding: .15em .6em .2em; border: 1px solid transparent; border-radius: .8em; }
.player.active { border-color: var(--_line); background: var(--_surface); }
.player p { display: flex; align-items: center; gap: .45em; white-space: nowrap; }
.name bdi { overflow: hidden; text-overflow: ellipsis; }
.name bdi, .tray { color: var(--_muted); }
.pile { flex: 1; display: flex; min-width: 0; padding-inline-end: .8em; font-size: .8em; }
.pile > i { isolation: isolate; flex: 0 1 1.25em; min-width: 0; display: flex; }
.pile .dark { box-shadow: 0 0 0 1px var(--_surface), inset 0 0 0 1em light-dark(#0000, #fff3); }
.pile > :nth-child(2n) .pebble { rotate: 70deg; }
.pile > :nth-child(3n) .pebble { rotate: 150deg; translate: 0 1px; }

@container players (max-width: 21em) {
  .player { flex-basis: 100%; display: flex; justify-content: space-between; gap: .5em; padding-block: 0; }
  .name { min-width: 0; }
  .pile { display: none; }
}

.status { padding: .4em .75em; border: 1px solid var(--_line); border-radius: .75em; background: var(--_surface); }
.over .status { border-color: var(--_accent); box-shadow: inset 0 0 0 1px var(--_accent); }
.quiet .status:has(.detail:empty):not(:has(button:not([hidden]))) { display: none; }
.head { display: flex; align-items: center; gap: .45em; }
.head > i:not(.pebble) { display: none; }
.title { flex: 1 0 auto; font: bold 1.125em/1.3 var(--seega-font, ui-serif, Palatino, Georgia, serif); }
.phase { font-size: .75em; line-height: 1; text-align: end; color: var(--_muted); }
.body { display: flex; align-items: center; gap: .5em; min-height: 2.4em; }
.detail, .recap { font-size: .875em; overflow-wrap: anywhere; }
.detail { flex: 1; }
.detail[data-kind=refusal], .detail[data-kind=confirm] { color: var(--_danger); font-weight: 600; }
.detail[data-kind=hint] { color: var(--_accent); font-weight: 600; }
.recap { display: none; color: var(--_muted); }

button { display: flex; align-items: center; justify-content: center; padding: 0; border: 1px solid transparent; border-radius: .75em; background: none; color: inherit; font: inherit; cursor: pointer; touch-action: manipulation; }
button svg { width: 1.25em; height: 1.25em; flex: none; }
button span { font-size: .8125em; }
button[aria-disabled=true] { opacity: .4; cursor: default; }
.body button { gap: .25em; min-height: 2.4em; padding: 0 .6em; background: var(--_accent); color: var(--_on-accent); font-weight: 600; white-space: nowrap; }
.body button:focus-visible { outline-offset: 2px; }
.actions { display: flex; flex-wrap: wrap; gap: .25em .125em; }
.actions:has([data-action=first]:not([hidden])) { direction: ltr; }
.actions button { flex: 1; flex-direction: column; min-height: 2.75em; padding: 0 .125em; }
.actions .confirming, [aria-pressed=true] { border-color: currentColor; }
.confirming { color: var(--_danger); }
[dir=rtl] :is([data-action=undo], [data-action=redo]) svg { scale: -1 1; }
@media (hover: hover) {
  :is(.actions, .turns) button:not([aria-disabled=true]):hover { background: var(--_surface); border-color: var(--_line); }
}

.side > .turns { container: turns / size; position: relative; display: flex; flex: 0 999 2.1em; min-height: 0; overflow: auto hidden; scrollbar-width: none; list-style: none; direction: ltr; font-size: .8125em; font-variant-numeric: tabular-nums; }
.turns li > * { display: flex; align-items: center; justify-content: start; gap: .4em; min-width: 100%; min-height: 2em; padding: 0 .5em; border-radius: .6em; white-space: nowrap; }
/* Squeezed by a host's prompt, the list would show a sliver of a turn. */
@container turns (max-height: 1.4em) { .turns li { opacity: 0; } }
.turns small { color: var(--_muted); font-size: .85em; }
.turns .pebble { font-size: .75em; }
.turns [aria-current] > * { font-weight: bold; background: var(--_surface); box-shadow: inset 0 0 0 1px var(--_line); }

/* With height to spare, the turns wrap into rows and the last one is told in words. */
@container frame (max-aspect-ratio: 10/17) or ((min-aspect-ratio: 6/5) and (min-width: 28em)) {
  .side > .turns { flex-grow: 1; flex-wrap: wrap; align-content: start; overflow: hidden auto; scrollbar-width: thin; }
  .turns li { min-width: 33.3%; }
  .turns small { min-width: 1.7em; text-align: end; }
}

/* Wide: the board at full height, and a column beside it. */
@container frame (min-aspect-ratio: 6/5) and (min-width: 28em) {
  .layout {
    --_board: min(100cqh - max(1.2em, 10cqh - 1.6em), 100cqw - 16.5em);
    display: grid; grid-template: auto auto minmax(0, 1fr) / var(--_board) minmax(0, 23em); gap: 0 clamp(.6em, 2.4cqw, 2em); justify-content: center;
    padding: calc((100cqh - var(--_board)) / 2 - .1em) .5em calc((100cqh - var(--_board)) / 2 + .1em); overflow: hidden;
  }
  .layout > .stage { grid-area: 1 / 1 / -1; min-height: 0; margin: 0; }
  .bare .layout:has(.problems:empty) { --_board: calc(100cqh - 1.2em); grid-template-columns: var(--_board) 0; gap: 0; }
  .problems, .players { grid-column: 2; margin-bottom: .4em; }
  .side { grid-area: 3 / 2; display: flex; flex-direction: column; gap: .4em; overflow: hidden auto; scrollbar-width: thin; }
  .head { flex-wrap: wrap; row-gap: 0; }
  .body { min-height: 3.5em; }
  .turns li { min-width: 50%; }
  @container frame (min-height: 26em) {
    .players { font-size: .9375em; margin-bottom: .7em; }
    .player { padding: .5em .7em; }
    .side { gap: .7em; }
    .status { padding: .75em 1em; }
    .title { font-size: 1.375em; }
    .detail { font-size: 1em; }
    .body { min-height: 4.4em; }
    .recap { display: block; min-height: 3.2em; padding-top: .5em; border-top: 1px solid var(--_line); }
    .recap:empty { visibility: hidden; }
    .side > .turns { font-size: .9375em; }
  }
}

@media (forced-colors: active) {
  .player:not(.active) { border-color: Canvas; }
  button[aria-disabled=true] { color: GrayText; opacity: 1; }
  .pebble.dark, .pebble.light { box-shadow: 0 0 0 1px CanvasText; }
  [aria-pressed=true], .turns [aria-current] > * { outline: 2px solid Highlight; outline-offset: -2px; }
}`;
