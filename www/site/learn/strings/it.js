export default {
  "try-again": "Riprova",
  "engine.failed": "Il computer non ha risposto. Controlla la connessione e riprova.",
  "path.next": "Prossimo passo: {title}",
  "path.done": "Passi fatti: {done} su {total}",
  "path.step": "Passo {number}: {title}",
  "path.step.done": "Passo {number}: {title}, fatto",
  "path.lessons": "Le regole, giocando",
  "path.first": "Prima partita e problemi",
  "path.course": "Strategia",
  "path.drills": "Esercizi contro la Sfinge",
  "path.guided": "Una partita guidata",
  "path.finished": "Hai fatto tutti i passi.",
  "path.practice": "Allenati",
  "path.reference": "Da consultare",
  "path.onward": "Prossimo passo",

  "lessons.open": "Lezione {number}: {title}",
  "lessons.done": "Lezione {number}: {title}, completata",
  "lessons.next": "Continua",
  "lessons.end": "Ora sai giocare",
  "lessons.advice":
    "Quasi tutte le partite si decidono nella posa. Posa una pietra accanto al centro, poi riempi il bordo, ma non gli angoli.",
  "lessons.play": "Gioca una partita",

  "lesson.place.title": "La posa",
  "lesson.place.task":
    "Hai il Chiaro. A turno si posano due pietre. Scegli due caselle vuote qualsiasi, ma non il centro.",
  "lesson.place.right":
    "Questo è un turno. Si continua finché resta vuoto solo il centro. Nella posa non si cattura.",
  "lesson.place.caption": "Il Chiaro posa due pietre.",
  "lesson.step.title": "Il passo",
  "lesson.step.task":
    "Finita la posa, muove il Chiaro. Scegli la tua pietra accanto al centro, poi portala nel centro.",
  "lesson.step.right":
    "Una pietra si sposta di una casella in orizzontale o in verticale. D’ora in poi un turno è un passo.",
  "lesson.step.caption": "Il primo passo è nel centro.",
  "lesson.capture.title": "La cattura",
  "lesson.capture.task":
    "Cattura la pietra cerchiata: con un passo, chiudila tra due delle tue, in riga o in colonna.",
  "lesson.capture.right": "Catturata! Se catturi tutte le pietre nemiche, vinci.",
  "lesson.capture.wrong":
    "Non l’hai chiusa. Ti serve una pietra alla sua sinistra e una alla sua destra.",
  "lesson.capture.caption": "Il passo chiude una pietra.",
  "lesson.several.title": "Più pietre insieme",
  "lesson.several.task":
    "Un solo passo può catturare in più direzioni. Cattura tre pietre in un colpo.",
  "lesson.several.right": "Tre con un passo: di più non si può.",
  "lesson.several.wrong": "Così non catturi nulla. Cerca la casella che le tocca tutte e tre.",
  "lesson.several.caption": "Un passo ne cattura tre.",
  "lesson.between.title": "Tra i nemici",
  "lesson.between.task":
    "Cattura solo la pietra che muove: entrare tra due nemiche è sicuro. Vai nel cerchio.",
  "lesson.between.right": "Illesa. Per catturarla, una delle due deve allontanarsi e tornare.",
  "lesson.between.wrong": "Coraggio: vai proprio tra le due pietre scure.",
  "lesson.between.caption": "Entrare tra i nemici è sicuro.",
  "lesson.centre.title": "Il centro",
  "lesson.centre.task":
    "Lo Scuro sta per chiudere la tua pietra cerchiata. Portala nel centro, dove non può essere catturata.",
  "lesson.centre.right":
    "Lo Scuro la stringe ai due lati, e non succede nulla. Dal centro tu puoi comunque catturare.",
  "lesson.centre.wrong": "La tua pietra può ancora essere chiusa. Il centro è la casella decorata.",
  "lesson.centre.caption": "Nel centro la pietra è al sicuro.",
  "lesson.chain.title": "Le catene",
  "lesson.chain.task":
    "Dopo una cattura, la stessa pietra può proseguire se cattura ancora. Cattura due volte con quella cerchiata.",
  "lesson.chain.right":
    "Tre pietre in un turno. La catena è una scelta: puoi fermarti dopo ogni passo.",
  "lesson.chain.stopped":
    "Fermarsi è lecito, ma un altro passo avrebbe catturato altre due pietre.",
  "lesson.chain.wrong": "Una catena comincia con una cattura. Vai nel centro.",
  "lesson.chain.caption": "Due passi catturano tre pietre.",
  "lesson.block.title": "Il blocco",
  "lesson.block.task":
    "Chi non ha passi salta il turno. Allo Scuro ne resta uno, nel cerchio: bloccalo.",
  "lesson.block.right":
    "Lo Scuro è bloccato e salta il turno, quindi tocca ancora a te. Ma a una condizione.",
  "lesson.block.wrong":
    "Lo Scuro può ancora muovere. Occupa la casella sotto di lui e lascia dov’è la pietra al suo fianco.",
  "lesson.block.caption": "Questo passo blocca lo Scuro.",
  "lesson.opening.title": "Aprire un varco",
  "lesson.opening.task":
    "Lo Scuro è bloccato. Con il turno in più devi aprire un varco: lasciagli un passo.",
  "lesson.opening.right": "Lo Scuro può di nuovo muovere. Bloccare non basta mai per vincere.",
  "lesson.opening.caption": "Ora il Chiaro deve aprire un varco.",
  "lesson.wall.title": "I muri e la conta",
  "lesson.wall.task":
    "Sei in vantaggio per 6 pietre a 4. Un muro intero non si può catturare. Chiudi il tuo: vai dal bordo nel cerchio.",
  "lesson.wall.right":
    "Dopo 40 turni senza catture si contano le pietre. Questo era il quarantesimo: vinci 6 a 4.",
  "lesson.wall.wrong": "Il muro ha ancora un buco. Chiudilo con la pietra del bordo sinistro.",
  "lesson.wall.caption": "Il Chiaro chiude un muro e aspetta la conta.",
  "lesson.fixed.title": "La posa",
  "lesson.fixed.rule":
    "Le prime pietre hanno caselle fisse: a metà in alto e in basso per lo Scuro, a metà dei due lati per il Chiaro.",
  "lesson.fixed.task": "Sei il Chiaro: posa le tue.",
  "lesson.fixed.right": "Da qui si posa come al solito.",
  "lesson.gate.title": "La posa",
  "lesson.gate.rule": "Almeno una delle prime due pietre dello Scuro va accanto al centro.",
  "lesson.first.title": "La prima mossa",
  "lesson.first.rule":
    "Muove per primo lo Scuro, e deve lasciare un passo al Chiaro. Se nessun turno lo permette, perde.",
  "lesson.first.task": "Sei lo Scuro: vai nel centro.",
  "lesson.first.right": "Il Chiaro può entrare nella casella che hai lasciato.",
  "lesson.refuge.title": "Il centro",
  "lesson.refuge.rule": "Una pietra nel centro può essere catturata come ogni altra.",
  "lesson.refuge.task": "Cattura la pietra cerchiata.",
  "lesson.refuge.right": "Catturata! Il centro non è un rifugio.",
  "lesson.refuge.wrong":
    "Non l’hai chiusa. Ti serve una pietra alla sua sinistra e una alla sua destra.",
  "lesson.forced.title": "Le catene",
  "lesson.forced.rule": "Una pietra che ha catturato deve proseguire, finché può catturare.",
  "lesson.forced.task": "Cattura con la pietra cerchiata.",
  "lesson.forced.right": "Tre pietre in un turno. Solo la prima cattura era una scelta.",
  "lesson.forced.wrong": "Una catena comincia con una cattura. Vai nel centro.",
  "lesson.sacrifice.title": "Il blocco",
  "lesson.sacrifice.rule":
    "Chi non ha passi salta il turno. Come turno in più, l’avversario sacrifica una sua pietra che ne tocca una bloccata.",
  "lesson.sacrifice.task": "Lo Scuro è bloccato: sacrifica una pietra.",
  "lesson.sacrifice.right": "Lo Scuro può di nuovo muovere. Un sacrificio in a4 si scrive xa4.",
  "lesson.unowed.title": "Il blocco",
  "lesson.unowed.rule":
    "Chi non ha passi salta il turno finché è bloccato. L’avversario non è tenuto ad aprire un varco.",
  "lesson.unowed.task": "Muovi lasciando lo Scuro bloccato.",
  "lesson.unowed.right": "Lo Scuro è bloccato e salta il turno, quindi tocca ancora a te.",
  "lesson.unowed.wrong": "Lo Scuro può di nuovo muovere. Muovi la pietra cerchiata.",

  "rules.title": "Le regole",
  "rules.intro":
    "La Seega è un gioco egiziano per due, che si gioca con sassolini in buche scavate nella sabbia. Riempi il tavoliere, poi cattura chiudendo le pietre nemiche tra le tue.",
  "rules.learn": "Impara giocando",
  "rules.try": "Prova",
  "rules.diagram": "Diagramma. Lo Scuro ha {dark}. Il Chiaro ha {light}. {turn}",
  "rules.diagram.placing": "Diagramma. Lo Scuro ha {dark}. {turn}",
  "rules.traditional": "Una forma tradizionale del gioco",
  "rules.added": "Le nostre aggiunte",
  "rules.notes": "Da sapere",
  "rules.board": "Il tavoliere",
  "rules.board.text":
    "Il tavoliere ha 5×5 caselle e all’inizio è vuoto. Il centro è decorato. Lo Scuro e il Chiaro hanno 12 pietre a testa.",
  "rules.placing": "La posa",
  "rules.placing.text":
    "Comincia lo Scuro. A ogni turno si posano due pietre su caselle vuote qualsiasi, tranne il centro. Durante la posa non si cattura.",
  "rules.first": "La prima mossa",
  "rules.first.text": "Il Chiaro posa le ultime due pietre e subito dopo fa la prima mossa.",
  "rules.moving": "Il movimento",
  "rules.moving.text":
    "Una pietra fa un passo in orizzontale o in verticale, su una casella vuota. Ora il centro è aperto. Non si può passare, e catturare non è mai obbligatorio.",
  "rules.capturing": "La cattura",
  "rules.capturing.text":
    "Un passo cattura ogni pietra nemica che resta stretta tra la pietra mossa e un’altra delle tue, in riga o in colonna. Non valgono le diagonali, due nemiche in fila e il bordo del tavoliere. Cattura solo la pietra che muove. Una pietra nel centro non può essere catturata, ma cattura e aiuta come le altre.",
  "rules.chains": "Le catene",
  "rules.chains.text":
    "Dopo una cattura puoi proseguire con la stessa pietra, purché ogni altro passo catturi. Puoi fermarti dopo qualsiasi passo.",
  "rules.blocked": "Il blocco",
  "rules.blocked.text":
    "Chi non ha passi salta il turno. L’avversario gioca un turno in più e deve usarlo per lasciargli un passo. Se nessun turno lo permette, va bene uno qualsiasi e il salto si ripete. La primissima mossa del Chiaro non è un turno in più, quindi è libera.",
  "rules.winning": "La vittoria",
  "rules.winning.text": "Vince chi cattura tutte le pietre nemiche.",
  "rules.stall": "Una partita in stallo finisce",
  "rules.stall.text":
    "Un muro può rendere impossibili le catture, perciò la partita si ferma dopo 40 turni di fila senza catture, contando quelli di entrambi. Vince chi ha più pietre, come vuole la tradizione davanti a un muro; a parità è patta. In una nuova partita puoi anche scegliere che ogni stallo sia patta.",
  "rules.sizes": "Tavolieri più grandi",
  "rules.sizes.text":
    "Le stesse regole valgono sul 7×7, con 24 pietre a testa e un limite di 60 turni, e sul 9×9, con 40 pietre a testa e un limite di 80.",
  "rules.fair": "Un confronto equo",
  "rules.fair.text":
    "Il Chiaro muove per primo ed è molto favorito. Per un confronto equo, gioca una sfida di due partite scambiando i colori.",
  "rules.notation": "Scrivere i turni",
  "rules.notation.text":
    "Una casella si indica con lettera e numero, da a1 in basso a sinistra. b2,d4 posa due pietre, c2-c3 è un passo e b3xc3xc2 è una catena di catture.",
  "rules.standard": "Questa pagina segue le regole standard. Ci sono anche due varianti:",
  "rules.all": "Le regole standard",
  "rules.play": "Gioca una partita sul {size}",
  "rules.variants": "Varianti",
  "rules.differences":
    "Qui c’è solo ciò che differisce dalle regole standard. Il tavoliere abituale è il {size}.",
  "rules.ours": "Le nostre scelte",
  "rules.egyptian": "Seega egiziana",
  "rules.egyptian.ours":
    "Dove la fonte tace, abbiamo scelto le caselle fisse dei tavolieri più grandi, che muove per primo il Chiaro, che una catena usa una sola pietra, e come finisce una partita in stallo.",
  "rules.kharbga": "Kharbga",
  "rules.kharbga.ours":
    "Dove la fonte tace, abbiamo scelto che la pietra accanto al centro si posa al primo turno, e come finisce una partita in stallo. Il suo scambio di due pietre per una è omesso.",

  "puzzles.intro": "Ogni problema ha un obiettivo. Qualsiasi turno che lo raggiunge è giusto.",
  "puzzles.finished": "Hai risolto tutti i problemi.",
  "puzzles.next": "Prossimo problema",
  "puzzles.all": "Tutti i problemi",
  worksheet: "Stampa una scheda",
  "worksheet.title": "Problemi di Seega",
  "worksheet.theme": "Tema",
  "worksheet.grade": "Grado",
  "worksheet.count": "Problemi",
  "worksheet.any": "Qualsiasi",
  "worksheet.print": "Stampa",
  "worksheet.answers": "Soluzioni",
  "worksheet.or": "Il primo turno può anche essere {others}.",
  "worksheet.working": "Calcolo delle soluzioni…",
  "worksheet.none": "Nessun problema ha questo tema e questo grado.",
  "puzzles.daily": "Problema del giorno",
  "puzzles.daily.solved": "Problema del giorno: risolto",
  "puzzles.tally": "Risolti: {solved} su {total}",
  "puzzles.grade.1": "Prime catture",
  "puzzles.grade.2": "Facili",
  "puzzles.grade.3": "Insidiosi",
  "puzzles.grade.4": "Difficili",
  "puzzles.grade.5": "Combinazioni profonde",
  "puzzles.themes": "Temi",
  "puzzle.new.label": "Problema {number}",
  "puzzle.tried.label": "Problema {number}, tentato",
  "puzzle.solved.label": "Problema {number}, risolto",
  "puzzle.goal.gain": "Hai il colore {side}. Cattura {gain} di quante ne perdi, {turns}.",
  "puzzle.goal.capture": {
    one: "Hai il colore {side}. Cattura una pietra.",
    other: "Hai il colore {side}. Cattura {count} pietre in un turno.",
  },
  "puzzle.gain": { one: "una pietra in più", other: "{count} pietre in più" },
  "puzzle.turns": { one: "in un turno", other: "entro {count} turni" },
  "puzzle.keep-going": { one: "Bene: resta un turno.", other: "Bene: restano {count} turni." },
  "puzzle.clue": "Suggerimento",
  "puzzle.clue.moving": "Guarda la pietra cerchiata.",
  "puzzle.solution": "Mostra il turno",
  "puzzle.solution.text": "Gioca il turno disegnato sul tavoliere.",
  "puzzle.solved": "Risolto!",
  "puzzle.shown": "Questa è la soluzione. Torna più avanti e trovala senza aiuto.",
  "puzzle.failed": "Così non raggiungi l’obiettivo, e i turni sono finiti.",
  "puzzle.blocked": "{side} è bloccato, ma l’obiettivo è ormai irraggiungibile.",
  "puzzle.refuted": "Così non basta: dopo questa risposta l’obiettivo è irraggiungibile.",
  "puzzle.skip": "Salta",
  "puzzle.goal.hold": {
    one: "Hai il colore {side}. Gioca un turno senza perdere pietre nella risposta.",
    other: "Hai il colore {side}. Gioca {count} turni senza perdere pietre nelle risposte.",
  },
  "puzzle.goal.wall":
    "Hai il colore {side}. Chiudi un muro inviolabile, {turns}, senza perdere pietre.",
  "puzzle.goal.win":
    "Hai il colore {side} e puoi vincere. Posa le due pietre che mantengono la vittoria.",
  "puzzle.goal.draw":
    "Hai il colore {side} e puoi pattare. Posa le due pietre che mantengono la patta.",
  "puzzle.count": "Poi si contano le pietre.",
  "puzzle.clue.placing": "Una delle due pietre va nel cerchio.",
  "puzzle.slips.win": "Così la vittoria sfugge.",
  "puzzle.slips.draw": "Così la patta diventa una sconfitta.",
  "puzzle.loses": "Così non regge: guarda la cattura.",

  "review.title": "Revisione",
  "review.graph": "Grafico della valutazione",
  "review.graph.key":
    "Sopra: le probabilità, in grigio dove sono una stima. Sotto: il vantaggio in pietre.",
  "review.progress": "Turni esaminati",
  "review.working": "Esamino ogni turno…",
  "review.stopped": "La revisione è ferma.",
  "review.cancel": "Ferma",
  "review.resume": "Riprendi",
  "review.deciding": "Turni decisivi",
  "review.next": "Prossimo errore",
  "review.clean": "Il computer non ha trovato errori seri.",
  "review.ply": "Dopo il turno {ply} di {total}. Pietre: Scuro {dark}, Chiaro {light}.",
  "review.chances": "Probabilità stimate: Scuro {dark}, Chiaro {light}.",
  "review.done": "La revisione è finita.",
  "review.start": "La posizione iniziale.",
  "review.played": "Turno {number}: {side} ha giocato {turn}.",
  "review.mistake": "È un errore.",
  "review.blunder": "È un errore grave.",
  "review.mistake.short": "{side}: errore",
  "review.blunder.short": "{side}: errore grave",
  "review.mistakes": "Errori",
  "review.blunders": "Errori gravi",
  "review.try": "Prova altri turni",
  "review.play-on": "Gioca da qui",
  "review.keep": "Conserva come studio",
  "own-puzzle": "Problema",
  "review.why": "Mostra perché",
  "review.by": "{side} ha giocato {turn}.",
  "review.by-you": "Hai giocato {turn}.",
  "review.better": "Meglio: {turn}.",
  "review.better.hint": "Meglio: {hint}",
  "review.better.stones": {
    one: "Meglio di {count} pietra: {turn}.",
    other: "Meglio di {count} pietre: {turn}.",
  },
  "review.keeps.win": "Meglio: {turn} mantiene la vittoria.",
  "review.keeps.draw": "Meglio: {turn} mantiene la patta.",
  "review.mistake.yours": "Tuo errore",
  "review.blunder.yours": "Tuo errore grave",
  "review.fall": "{from} → {to}",
  "review.stones": { one: "costa {count} pietra", other: "costa {count} pietre" },
  "review.own": {
    one: "Hai un turno da cui imparare: premi Prossimo errore.",
    other: "Hai {count} turni da cui imparare: premi Prossimo errore.",
  },
  "review.blameless": "Il computer non ha trovato tuoi errori seri.",
  "review.no-chance":
    "L’avversario partiva vincente, e il computer non ha trovato un turno in cui se lo sia lasciato sfuggire.",
  "review.strays": {
    one: "Hai posato una pietra fuori posto.",
    other: "Hai posato {count} pietre fuori posto.",
  },
  "review.habit.light":
    "La prossima volta posane una accanto al centro, poi riempi il bordo, ma non gli angoli.",
  "review.habit.dark":
    "La prossima volta riempi le quattro caselle accanto al centro, poi il bordo, ma non gli angoli.",
  "review.course": "Impara a posare",

  "analysis.title": "Analisi",
  "analysis.to-play": "Gioca {side}.",
  "analysis.wrong-turn":
    "Il link contiene un turno che non si può giocare, quindi la variante si ferma prima.",
  "analysis.back": "Torna alla revisione",
  "analysis.edit": "Modifica la posizione",
  "analysis.lines": "Varianti migliori",
  "analysis.pairs": "Coppie migliori",
  "analysis.legend": "A cosa porta una pietra in quella casella",
  "analysis.first":
    "Ogni casella mostra la sua coppia migliore, e quante coppie con essa mantengono quel risultato.",
  "analysis.lost": "Ogni coppia perde contro il gioco migliore.",
  "analysis.second":
    "Ora ogni casella mostra il risultato della seconda pietra, insieme a {square}.",

  "editor.title": "Componi una posizione",
  "editor.intro": "Scegli una casella per aggiungere una pietra, e di nuovo per toglierla.",
  "editor.brush": "Pietra da aggiungere",
  "editor.clear": "Svuota",
  "editor.analyse": "Analizza",
  "editor.over": "In questa posizione non resta nulla da giocare.",
  "editor.side": "Tocca a",
  "editor.phase": "Fase",
  "editor.moving": "Movimento",
  "editor.placing": "Posa",
  "editor.size": "Tavoliere",
  "editor.variant": "Regole",
  "editor.ending": "In caso di stallo",
  "editor.text": "Posizione come testo",
  "editor.games": "Per rivedere una partita intera, aprila o importala in",

  "exercise.waiting": "Un momento…",
  "exercise.marked": "Segnate: {squares}.",

  "value.win": "vittoria",
  "value.draw": "patta",
  "value.loss": "sconfitta",
  "grade.win": "vittoria netta",
  "grade.narrow-win": "vittoria di misura",
  "grade.draw": "patta",
  "grade.loss": "sconfitta",

  "exact.win-draw": "Una vittoria è diventata una patta.",
  "exact.win-loss": "Una vittoria è diventata una sconfitta.",
  "exact.draw-loss": "Una patta è diventata una sconfitta.",

  "theme.capture": "Catture",
  "theme.capture.text": "Chiudi una pietra tra due delle tue.",
  "theme.chain": "Catene",
  "theme.chain.text": "Una sola pietra cattura più volte di seguito.",
  "theme.double": "Più pietre insieme",
  "theme.double.text": "Un solo passo cattura più di una pietra.",
  "theme.quiet": "Turni tranquilli",
  "theme.quiet.text": "Il primo turno non cattura nulla e prepara tutto.",
  "theme.sacrifice": "Sacrifici",
  "theme.sacrifice.text": "Cedi una pietra per catturarne di più.",
  "theme.placing": "Posa",
  "theme.placing.text": "Poche coppie di caselle mantengono il risultato. Le risposte sono esatte.",
  "theme.defence": "Difesa",
  "theme.defence.text": "Una pietra è in pericolo, e un solo turno salva tutto.",
  "theme.wall": "Muri",
  "theme.wall.text": "Chiudi il tuo muro, o colpisci prima che si chiuda l’altro.",
  "theme.count": "La conta",
  "theme.count.text": "Gli ultimi turni prima che si contino le pietre.",

  "standing.unrated":
    "Il primo tentativo senza suggerimenti vale per il tuo punteggio nei problemi.",
  "standing.provisional": "È ancora provvisorio.",
  "standing.rating": "Il tuo punteggio nei problemi è {rating}.",
  "standing.change": "Il tuo punteggio nei problemi è {rating} ({change}).",
  "standing.streak": {
    one: "Serie quotidiana: un giorno.",
    other: "Serie quotidiana: {count} giorni.",
  },

  "result.labels": "Questo problema vale {rating}. {themes}.",
  "result.share": "Condividi il risultato",
  "result.copied": "Risultato copiato.",
  "result.first-try": "Seega, problema {number}: risolto al primo tentativo.",
  "result.solved": "Seega, problema {number}: risolto.",

  "mine.title": "I miei errori",
  "mine.waiting": "I miei errori: {waiting}",
  "mine.intro": "Rivedi una tua partita, e i tuoi errori torneranno qui come problemi.",
  "mine.finished": "Li hai corretti tutti.",

  "again.task":
    "Hai il colore {side}. In partita {turn} è stato un errore. Trova un turno che regga.",
  "again.holds": "Sì, questo regge.",
  "again.keeps.win": "Sì, così mantieni la vittoria.",
  "again.keeps.draw": "Sì, così mantieni la patta.",
  "again.fails": "Così non regge.",
  "again.missed": "Così ti sfugge una cattura migliore. Cercala.",

  "why.title": "Il seguito",
  "drills.intro":
    "Il risultato di ogni posizione è noto con esattezza. Ottenerlo contro la Sfinge tocca a te.",
  "drills.all": "Tutti gli esercizi",
  "drill.open": "{kind}: {grade}",
  "drill.done": "{kind}: {grade}, fatto",
  "drill.grade.1": "netto",
  "drill.grade.2": "quasi netto",
  "drill.grade.3": "insidioso",
  "drill.grade.4": "difficile",
  "drill.grade.5": "sul filo",
  "drill.convert": "Concretizza la vittoria",
  "drill.convert.text": "Il tavoliere è pieno e hai una vittoria. Portala a casa.",
  "drill.convert.task": "Hai il colore {side}, e partivi vincente. Batti la Sfinge.",
  "drill.convert.wrong": "La vittoria è sfumata.",
  "drill.hold": "Tieni la patta",
  "drill.hold.text": "Il tavoliere è pieno, e col gioco migliore è patta. Non perdere.",
  "drill.hold.task": "Hai il colore {side}, e partivi da una patta. Non perdere contro la Sfinge.",
  "drill.hold.wrong": "La patta è sfumata.",
  "drill.keep": "Mantieni la vittoria",
  "drill.keep.text":
    "Posa contro la Sfinge, che qui non sbaglia mai. L’ultimo esercizio è l’intera posa.",
  "drill.keep.task":
    "Hai il Chiaro, e puoi vincere. Mantieni la vittoria fino alla fine della posa.",
  "drill.keep.right": "Comunque vadano le ultime pietre, hai un tavoliere vincente.",
  "drill.conceded": "La Sfinge si arrende. Hai vinto.",
  "drill.held": "La Sfinge offre la patta. L’hai tenuta.",

  "course.light-gate.title": "Chiaro: una porta",
  "course.light-gate.task":
    "Hai il Chiaro. Le quattro caselle accanto al centro sono le porte, e te ne serve una. Poi posa sul bordo, ma non negli angoli.",
  "course.light-gate.right": "Con una porta, la prima mossa è tua.",
  "course.light-gate.wrong": "Non hai preso nessuna porta.",
  "course.light-gate.idea":
    "La prima mossa è un passo da una porta al centro. Senza porte il Chiaro è bloccato, e muove per primo lo Scuro.",
  "course.light-edge.title": "Chiaro: il bordo",
  "course.light-edge.task":
    "Hai il Chiaro, e hai già la tua porta. Mantieni la vittoria per due turni: riempi il bordo, ma lascia gli angoli.",
  "course.light-edge.right": "Mantieni la vittoria.",
  "course.light-edge.idea":
    "Una pietra sul bordo aiuta a catturare quella che ha davanti, e può essere catturata solo lungo il bordo.",
  "course.dark-gates.title": "Scuro: tutte le porte",
  "course.dark-gates.task":
    "Hai lo Scuro, e il Chiaro ha lasciato libere le porte. Posa su tutte le porte libere, e poi sul bordo.",
  "course.dark-gates.right": "Il Chiaro è bloccato, e muovi tu per primo.",
  "course.dark-gates.wrong": "Hai lasciato una porta aperta.",
  "course.dark-gates.idea":
    "Con tutte e quattro le porte, lo Scuro blocca il Chiaro e muove per primo. Nient’altro lo aiuta altrettanto.",
  "course.dark-edge.title": "Scuro: il bordo",
  "course.dark-edge.task":
    "Hai lo Scuro, con tutte le porte. Mantieni la vittoria per due turni: riempi il bordo prima del Chiaro, e lascia gli angoli.",
  "course.dark-edge.right": "Mantieni la vittoria.",
  "course.dark-edge.idea":
    "L’angolo è sicuro, ma lì una pietra è lontana dal primo scontro. Quando il bordo è finito, calcola le prime mosse prima di posare.",
  "course.first.title": "La prima cattura",
  "course.first.task":
    "Hai il Chiaro. La prima mossa cattura una porta scura se dietro c’è una tua pietra. Preparala, e mantieni la vittoria per due turni.",
  "course.first.right": "La trappola è pronta.",
  "course.first.idea":
    "Guarda anche la risposta: la porta che lasci resta vuota, e lo Scuro può entrarci e catturare. L’altra pietra deve tenerne conto.",
  "course.chain.title": "Preparare una catena",
  "course.chain.task":
    "Hai il Chiaro. Fai prima un passo tranquillo, che prepari una catena. Guadagna due pietre entro due turni.",
  "course.chain.right": "Il passo tranquillo ha messo una pietra dietro la tua preda.",
  "course.chain.idea":
    "Ogni cattura svuota una casella. Chiediti che cosa catturerebbe la tua pietra entrandoci, e quale tua pietra manca per farlo.",
  "course.no-chain.title": "Evitare una catena",
  "course.no-chain.task":
    "Hai il Chiaro, e lo Scuro ha una catena nell’aria. Gioca due turni senza perdere pietre nelle risposte.",
  "course.no-chain.right": "Senza la prima cattura, niente catena.",
  "course.no-chain.idea":
    "Prima di ogni passo, guarda ogni casella vuota che lo Scuro può raggiungere, e quella che stai per lasciare.",
  "course.wall.title": "Costruire un muro",
  "course.wall.task":
    "Hai il Chiaro e una pietra di vantaggio. Entro due turni chiudi un muro inviolabile, senza perdere pietre.",
  "course.wall.right": "Ora puoi aspettare la conta lì dietro.",
  "course.wall.idea":
    "Un muro regge se nessuna sua pietra può essere chiusa, e dietro ti resta un passo libero. Costruiscilo quando sei in vantaggio.",
  "course.breach.title": "Rompere un muro",
  "course.breach.task":
    "Hai lo Scuro e una pietra in meno, e il muro del Chiaro è quasi chiuso. Guadagna una pietra entro due turni.",
  "course.breach.right": "Hai colpito in tempo, e la partita è in parità.",
  "course.breach.idea":
    "Un muro chiuso resta chiuso. Entra nel varco finché c’è: da dentro puoi chiuderne le pietre.",
  "course.count.title": "Giocare per la conta",
  "course.count.task":
    "Hai il Chiaro e conduci 11 a 10. Gioca altri due turni senza perdere pietre: poi si conta.",
  "course.count.right": "Una pietra in più basta a vincere la conta.",
  "course.count.idea":
    "Ogni cattura fa ripartire i 40 turni. In vantaggio, tieni di scorta un passo sicuro; in svantaggio, forza in tempo una cattura.",
  "course.end": "Da ricordare",
  "course.again": "Ripassa il corso",
  "course.gates":
    "La posa decide quasi tutte le partite. Le porte sono le quattro caselle accanto al centro.",
  "course.evidence":
    "Questi consigli sono stati verificati sulla soluzione del 5×5. Vincono quasi sempre contro una posa distratta, anche se non sono il gioco perfetto.",

  "solved.title": "La Seega è risolta",
  "solved.result":
    "Sul tavoliere 5×5 sappiamo come finisce la partita se nessuno sbaglia. Dipende dalle regole.",
  "solved.best": "Gioco migliore",
  "solved.first": "Muove per primo",
  "solved.try": "Posa le pietre per entrambi:",
  "solved.try.standard":
    "Il Chiaro vince dopo ciascuno dei 276 primi turni dello Scuro, ma la vittoria sfugge facilmente. Dopo il primo turno più forte dello Scuro la mantengono solo 41 delle 231 coppie del Chiaro, e più avanti spesso una sola.",
  "solved.try.egyptian":
    "Le prime quattro pietre hanno posti fissi. Poi 69 delle 190 coppie dello Scuro tengono la patta, e le altre perdono.",
  "solved.try.kharbga":
    "Una delle prime due pietre dello Scuro va accanto al centro. Lo Scuro può vincere dopo ciascuna di queste 86 coppie.",
  "solved.difference": "Quale regola fa la differenza?",
  "solved.difference.text":
    "Nel gioco egiziano è il centro. Basta che lì una pietra possa essere catturata, senza cambiare altro, e la vittoria del Chiaro diventa una patta. Non è l’apertura fissa: con le regole standard il Chiaro vince anche dopo quella.",
  "solved.difference.kharbga":
    "Nella Kharbga muove per primo lo Scuro. Basterebbe questo cambiamento a dargli anche il gioco standard. Ma bastano pure le altre regole della Kharbga: con quelle lo Scuro vincerebbe anche se muovesse per primo il Chiaro.",
  "solved.meaning": "Vale ancora la pena giocare?",
  "solved.meaning.text":
    "Sì. Nessuno può imparare a memoria la soluzione, e due pietre posate male bastano a cambiare il risultato. Per un confronto alla pari gioca una sfida scambiando i colori, o usa l’avvio rapido, che parte da una patta esatta.",
  "solved.placing": "Decide la posa",
  "solved.placing.text":
    "La posa finisce con un tavoliere pieno. Ecco come finiscono, con il gioco migliore, tutti quelli possibili. Chi muove per primo ne vince la maggior parte, perché spesso la prima mossa cattura.",
  "solved.how": "Come lo sappiamo",
  "solved.how.text":
    "Un computer ha calcolato ogni posizione del movimento, a ritroso dalla fine della partita. Le sue tabelle occupano 27 GB per ogni regolamento. Questa pagina porta con sé solo il risultato di ogni tavoliere pieno, e da lì calcola la posa, esattamente, sul tuo dispositivo.",
  "solved.limits": "Che cosa non è risolto",
  "solved.limits.text":
    "I risultati valgono con la conta dopo 40 turni senza catture. Non sono risolti i tavolieri più grandi, né le partite in cui lo stallo è patta. Quando le pietre si muovono, il tavoliere qui sopra dà un risultato solo dove può dimostrarlo, e altrimenti una stima.",
  "solved.puzzles": "Problemi di posa",

  "maxim.light": "Con il Chiaro, posa su una porta e poi sul bordo, ma non negli angoli.",
  "maxim.dark": "Con lo Scuro, posa su ogni porta libera e poi sul bordo, ma non negli angoli.",
  "maxim.myths":
    "Angoli, coppie e muri sembrano sicuri, ma posare per averli non fa vincere di più.",
};
