export default {
  "ladder.watch": "Watch two play",
  "ladder.play": "Play: {name}",
  "ladder.variant":
    "Rules: {variant}, as chosen in New game. These games count in your record, and are unrated.",
  "ladder.record": "Won\u00a0{won} · Drawn\u00a0{drawn} · Lost\u00a0{lost}",

  "rating.yours": "Your rating",
  "rating.none":
    "Ten computer opponents, each a step stronger than the last. Finish a game against one to get your rating.",
  "rating.games": { one: "{count} rated game", other: "{count} rated games" },
  "rating.settling": "provisional",
  "rating.graph":
    "Your rating went from {first} to {last}. Its lowest was {low}, and its highest {high}.",
  "rating.rules":
    "A game is rated under the standard rules on 5×5, when more stones win a stalled game, and without hints or undo. Your colour and a quick start are allowed for. The rating stays on this device.",
  "medal.beaten": "Medal: beaten",
  "medal.dark": "Medal: beaten with Dark",
  "medal.rules":
    "Beat an opponent for its medal. Beat it with Dark, which New game offers, for a second.",

  "style.beetle": "Just learning. Misses most things.",
  "style.hare": "Hasty, and careless at the edges.",
  "style.goose": "Loves the centre. Misses chains.",
  "style.jackal": "A raider who grabs every capture.",
  "style.tortoise": "Builds walls, and waits.",
  "style.cat": "An all-rounder who places loosely.",
  "style.cobra": "Sets one threat after another.",
  "style.hippo": "Crowds you, and blocks your way.",
  "style.falcon": "A sharp raider who sees far.",
  "style.sphinx": "The full engine. Places perfectly on 5×5.",

  "watch.pause": "Pause",
  "watch.resume": "Go on",
  "watch.step": "One turn",
  "watch.again": "Again",
  "watch.speed": "Speed",
  "speed.slow": "Slow",
  "speed.normal": "Normal",
  "speed.fast": "Fast",
};
