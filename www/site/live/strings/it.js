export default {
  "live.title": "Partita in diretta",
  "live.invite": "Invita un amico",
  "live.entry.invite": "Hai un invito a giocare",
  "live.entry.watch": "Guarda una partita",
  "live.entry.seat": "Riprendi qui il tuo posto",
  "live.rules": "Regole: {variant}",
  "live.disclosure":
    "I turni passano per dei relay: {relays}. Un relay vede gli indirizzi IP dei giocatori, e quando e quanto inviano. Nomi e turni sono cifrati: li legge solo chi ha il link. Nessuna connessione parte finché non prosegui. Se giochi, fino alla fine della partita il sito si connette ogni volta che è aperto, per avvisarti del tuo turno.",
  "live.no-relays":
    "Dopo ogni turno mandi un link al tuo amico, e apri quello che ti rimanda. Non parte nessun’altra connessione.",
  "live.name": "Il tuo nome (fino a {most} caratteri)",
  "live.start": "Inizio",
  "live.start.empty": "Tavoliere vuoto",
  "live.start.fair": "Pietre già posate",
  "live.clock-note":
    "Minuti per giocatore, più secondi per ogni turno. Alla rete sono concessi altri {seconds} secondi. Senza orologio, la partita può aspettare per giorni.",
  "live.create": "Crea l’invito",
  "live.join": "Entra in partita",
  "live.enter.invite": "Guarda soltanto",
  "live.enter.watch": "Guarda",
  "live.enter.seat": "Continua la mia partita",

  "live.off":
    "Questo sito non ha relay, quindi non può aprire questo invito. Invita tu il tuo amico, da Nuova partita.",
  "live.damaged": "Questo invito è danneggiato o incompleto. Chiedilo di nuovo.",
  "live.unknown-rules":
    "Questo invito usa regole che qui non si giocano. Quelle note sono: {known}.",
  "live.unusable":
    "Questo invito non corrisponde alla sua partita, o viene da una versione più recente. Ricarica la pagina, o chiedilo di nuovo.",
  "live.withdrawn": "Questo invito è stato ritirato. Chiedine uno nuovo al tuo amico.",
  "live.fragile":
    "Questo browser potrebbe dimenticare il tuo posto. Conservane il link, o aprilo nel tuo solito browser.",
  "live.unreadable":
    "I dati salvati di questa partita sono illeggibili. I turni restano in Le mie partite.",
  "live.searching": "Cerco la partita…",
  "live.not-found":
    "Nessun relay raggiungibile ha questa partita. Chiedi al tuo amico di aprirla: comparirà qui da sola, oppure avrà un nuovo link da inviarti.",

  "live.connection.connecting": "Connessione…",
  "live.connection.open": "Connesso",
  "live.connection.some": "Connesso a {open} relay su {all}",
  "live.connection.limited": "In attesa di invio: il relay chiede una pausa",
  "live.connection.refusing": "Il relay rifiuta questa partita",
  "live.connection.lost": "Nessun relay raggiungibile",

  "live.show-link": "Link e codice QR",
  "live.heading.invite": "Il tuo invito",
  "live.heading.watch": "Invita a guardare",
  "live.heading.turn": "Continua via link",
  "live.heading.seat": "Sposta il mio posto",
  "live.about.invite":
    "Gioca con te chi entra per primo. Puoi chiudere la pagina: la trovi in Le mie partite.",
  "live.about.watch": "Chiunque abbia questo link vede i nomi e i turni.",
  "live.about.turn": "Questo link porta i tuoi turni. Apri quello che riceverai in risposta.",
  "live.about.seat":
    "Apri questo link nel browser in cui vuoi continuare. Chi lo ha gioca al tuo posto, quindi tienilo per te.",
  "live.send": "Invia l’invito",
  "live.line.invite": "Gioca a Seega con me! Basta aprire questo link:",
  "live.line.watch": "Guarda questa partita a Seega:",
  "live.line.turn": "La nostra partita a Seega continua:",
  "live.line.seat": "Il mio posto in una partita a Seega, solo per me:",
  "live.by-link": "La partita può continuare via link.",
  "live.link.known": "Quel link non ha novità.",
  "live.link.early": "A quel link ne serve uno precedente.",
  "live.link.stranger": "Quel link non viene da un giocatore.",
  "live.link.damaged": "Quel link è danneggiato o incompleto.",

  "live.alone": "Non è ancora entrato nessuno.",
  "live.host-away": "{name} non è in linea. I tuoi turni aspetteranno.",
  "live.watching": "Stai guardando.",
  "live.seat-taken": "I due posti sono occupati: stai guardando.",
  "live.refused": "Un messaggio contrario alle regole è stato ignorato.",
  "live.misdated":
    "La data o l’ora di questo dispositivo è sbagliata, e i relay la rifiutano. Correggila.",
  "live.unconfirmed": "Non è ancora definitivo: deve ancora arrivare a {name}.",
  "live.unconfirmed-watch": "Non è ancora definitivo: deve arrivare a entrambi i giocatori.",
  "live.rewritten":
    "Il dispositivo di un giocatore ha tentato di riscrivere i turni passati. La partita resta com’era.",
  "live.time.grace":
    "{name} ha finito il tempo. Dopo altri {seconds} secondi, se c’è connessione, puoi reclamare la vittoria.",
  "live.time.up": "{name} ha finito il tempo.",
  "live.time.claim": "Reclama la vittoria",
  "live.time.claiming": "Verifica…",

  "live.rematch.ask": "Rivincita",
  "live.rematch.asked": "Rivincita chiesta",
  "live.rematch.accept": "Accetta rivincita",
  "live.rematch.asks": "{name} vuole la rivincita.",
  "live.next": "Partita successiva",

  "live.say": "Di’ qualcosa",
  "live.quote": "{name}: {phrase}",
  "live.said-enough": "Frasi esaurite per questa partita.",
  "live.phrase.hello": "Ciao!",
  "live.phrase.luck": "Buona fortuna!",
  "live.phrase.nice": "Ben giocato!",
  "live.phrase.oops": "Ops!",
  "live.phrase.moment": "Un momento.",
  "live.phrase.thanks": "Grazie!",
  "live.phrase.good-game": "Bella partita!",
  "live.phrase.bye": "Devo andare.",
};
