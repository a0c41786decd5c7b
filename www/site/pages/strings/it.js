export default {
  "history.intro":
    "Per giocare a Seega basta ciò che offre il terreno: buche scavate nella sabbia o incise nella pietra, e due tipi di ciottoli. È documentato dall’Ottocento.",
  "history.recorded": "Che cosa è documentato",
  "history.lane":
    "Nel 1836 Lane lo descrisse in Egitto, su tavolieri 5×5, 7×7 e 9×9, detti khamsawee, sebawee e tisawee. Le prime pietre si posavano su caselle prescritte e le altre a due a due, lasciando vuoto il centro. Una pietra si catturava stringendola tra due, e vinceva chi le catturava tutte.",
  "history.davies": "Nel 1925 Davies lo documentò in Sudan, sul tavoliere 5×5.",
  "history.variants":
    "La nostra variante egiziana segue Lane. La nostra Kharbga segue le regole che il Kharbga Game Network dà per la Tunisia, senza lo scambio di due pietre per una.",
  "history.legend": "Che cosa è leggenda",
  "history.pharaohs":
    "Si dice spesso che Seega venga dai faraoni. È una leggenda. Un tavoliere inciso su un monumento antico non si può datare con il monumento: può averlo inciso chiunque vi si sia seduto nei secoli successivi.",
  "history.ours": "In che cosa le nostre regole standard differiscono da Lane",
  "history.free": "Non ci sono caselle prescritte per le prime pietre.",
  "history.changed":
    "Il centro è sicuro, una catena di catture può fermarsi, e a chi è bloccato è dovuto un varco, non un sacrificio.",
  "history.added":
    "Muove per primo il Chiaro, e le pietre si contano dopo 40 turni senza catture. Il suo testo non ne parla.",
  "history.sources": "Fonti",
  "history.caveat":
    "Conosciamo Lane e Davies attraverso i riassunti della banca dati di giochi Ludii, e il testo di Lane come lo cita un regolamento successivo. Non abbiamo consultato gli originali, né visto la sua figura.",

  "print.print": "Stampa",
  "print.board": "Un tavoliere {size} vuoto, con il centro segnato",
  "print.stones": "Scuro e Chiaro hanno {stones} pietre ciascuno. Vanno bene monete o fagioli.",
  "print.place":
    "Comincia lo Scuro. A turno si posano due pietre su caselle vuote, tranne il centro. Non si cattura ancora.",
  "print.first": "Muove per primo il Chiaro.",
  "print.move":
    "Una pietra fa un passo in orizzontale o in verticale, su una casella vuota. Non si passa.",
  "print.capture":
    "Catturi una pietra nemica se il tuo passo la stringe tra due tue, in riga o in colonna. Chi entra tra due nemiche è al sicuro.",
  "print.centre": "E così chi sta al centro.",
  "print.chain": "Una pietra che ha catturato può proseguire, purché ogni passo catturi.",
  "print.blocked":
    "Chi non ha passi salta il turno. Con il turno in più l’altro deve aprirgli un varco, se può.",
  "print.win":
    "Vince chi cattura tutte le pietre nemiche. Dopo {limit} turni di fila senza catture vince chi ha più pietre; a parità è patta.",
};
