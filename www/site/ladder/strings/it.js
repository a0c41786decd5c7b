export default {
  "ladder.watch": "Guardali giocare",
  "ladder.play": "Gioca: {name}",
  "ladder.variant":
    "Regole: {variant}, come scelto in Nuova partita. Queste partite contano nei tuoi risultati, ma non per il punteggio.",
  "ladder.record": "Vinte\u00a0{won} · Patte\u00a0{drawn} · Perse\u00a0{lost}",

  "rating.yours": "Il tuo punteggio",
  "rating.none":
    "Dieci avversari artificiali, ognuno un gradino sopra il precedente. Finisci una partita con uno di loro per avere il tuo punteggio.",
  "rating.games": {
    one: "{count} partita valida",
    many: "{count} partite valide",
    other: "{count} partite valide",
  },
  "rating.settling": "provvisorio",
  "rating.graph": "Il tuo punteggio è passato da {first} a {last}. Minimo {low}, massimo {high}.",
  "rating.rules":
    "Una partita vale per il punteggio se è 5×5 con le regole standard, se allo stallo vince chi ha più pietre, e senza suggerimenti né annullamenti. Si tiene conto del colore e dell’avvio rapido. Il punteggio resta su questo dispositivo.",
  "medal.beaten": "Medaglia: battuto",
  "medal.dark": "Medaglia: battuto con lo Scuro",
  "medal.rules":
    "Batti un avversario per averne la medaglia. Battilo con lo Scuro, da Nuova partita, per la seconda.",

  "style.beetle": "Sta imparando. Non vede quasi nulla.",
  "style.hare": "Ha fretta, e si distrae lungo i bordi.",
  "style.goose": "Ama il centro. Non vede le catene.",
  "style.jackal": "Un predone che non rinuncia a una cattura.",
  "style.tortoise": "Costruisce muri, e aspetta.",
  "style.cat": "Sa fare tutto, ma posa senza cura.",
  "style.cobra": "Crea una minaccia dopo l’altra.",
  "style.hippo": "Ti toglie spazio e ti blocca.",
  "style.falcon": "Un predone acuto, che vede lontano.",
  "style.sphinx": "Il motore a piena forza. Sul 5×5 posa alla perfezione.",

  "watch.pause": "Pausa",
  "watch.resume": "Riprendi",
  "watch.step": "Un turno",
  "watch.again": "Ancora",
  "watch.speed": "Velocità",
  "speed.slow": "Lenta",
  "speed.normal": "Normale",
  "speed.fast": "Veloce",
};
