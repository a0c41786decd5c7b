export default {
  "live.title": "Partie en direct",
  "live.invite": "Inviter un ami",
  "live.entry.invite": "On vous invite à jouer",
  "live.entry.watch": "Regarder une partie",
  "live.entry.seat": "Reprenez votre place ici",
  "live.rules": "Règles : {variant}",
  "live.disclosure":
    "Les coups passent par des relais : {relays}. Un relais voit les adresses IP des joueurs, ainsi que le moment et le volume de leurs envois. Les noms et les coups sont chiffrés : il faut le lien pour les lire. Rien ne se connecte avant que vous continuiez. Si vous jouez, le site se connecte ensuite dès qu’il est ouvert, jusqu’à la fin de la partie, pour vous signaler votre tour.",
  "live.no-relays":
    "Après chaque coup, vous envoyez un lien à votre ami, puis vous ouvrez le sien. Il n’y a aucune autre connexion.",
  "live.name": "Votre nom ({most} caractères au plus)",
  "live.start": "Départ",
  "live.start.empty": "Plateau vide",
  "live.start.fair": "Pions déjà posés",
  "live.clock-note":
    "Minutes par joueur, plus secondes par coup. Le réseau a droit à {seconds} secondes de plus. Sans pendule, une partie peut attendre des jours.",
  "live.create": "Créer l’invitation",
  "live.join": "Rejoindre la partie",
  "live.enter.invite": "Juste regarder",
  "live.enter.watch": "Regarder",
  "live.enter.seat": "Reprendre ma partie",

  "live.off":
    "Ce site n’a pas de relais et ne peut donc pas ouvrir cette invitation. Invitez plutôt votre ami depuis Nouvelle partie.",
  "live.damaged": "Cette invitation est abîmée ou incomplète. Redemandez-la.",
  "live.unknown-rules":
    "Cette invitation suit des règles qui ne se jouent pas ici. Les règles connues sont : {known}.",
  "live.unusable":
    "Cette invitation ne correspond pas à sa partie, ou vient d’une version plus récente. Rechargez la page, ou redemandez-la.",
  "live.withdrawn": "Cette invitation a été retirée. Demandez-en une autre à votre ami.",
  "live.fragile":
    "Ce navigateur risque d’oublier votre place. Gardez son lien en lieu sûr, ou ouvrez-le dans votre navigateur habituel.",
  "live.unreadable":
    "Les données de cette partie sont illisibles. Ses coups restent dans Mes parties.",
  "live.searching": "Recherche de la partie…",
  "live.not-found":
    "Aucun relais joignable n’a cette partie. Demandez à votre ami de l’ouvrir : elle apparaîtra ici d’elle-même, ou il aura un nouveau lien à vous envoyer.",

  "live.connection.connecting": "Connexion…",
  "live.connection.open": "Connecté",
  "live.connection.some": "Connecté à {open} relais sur {all}",
  "live.connection.limited": "Envoi en attente : le relais demande une pause",
  "live.connection.refusing": "Le relais refuse cette partie",
  "live.connection.lost": "Aucun relais joignable",

  "live.show-link": "Lien et code QR",
  "live.heading.invite": "Votre invitation",
  "live.heading.watch": "Inviter à regarder",
  "live.heading.turn": "Continuer par lien",
  "live.heading.seat": "Transférer ma place",
  "live.about.invite":
    "La première personne qui accepte joue contre vous. Vous pouvez fermer cette page : la partie est dans Mes parties.",
  "live.about.watch": "Quiconque a ce lien voit les noms et les coups.",
  "live.about.turn": "Ce lien contient vos coups. Ouvrez celui que votre ami vous renvoie.",
  "live.about.seat":
    "Ouvrez ce lien dans le navigateur où vous voulez continuer. Qui le possède joue à votre place : gardez-le pour vous.",
  "live.send": "Envoyer l’invitation",
  "live.line.invite": "Une partie de Seega avec moi ? Il suffit d’ouvrir ce lien :",
  "live.line.watch": "Une partie de Seega à regarder :",
  "live.line.turn": "Notre partie de Seega continue :",
  "live.line.seat": "Ma place dans une partie de Seega, rien que pour moi :",
  "live.by-link": "La partie peut continuer par lien.",
  "live.link.known": "Ce lien n’apporte rien de nouveau.",
  "live.link.early": "Il manque un lien antérieur à celui-ci.",
  "live.link.stranger": "Ce lien ne vient pas d’un joueur.",
  "live.link.damaged": "Ce lien est abîmé ou incomplet.",

  "live.alone": "Personne n’a encore rejoint la partie.",
  "live.host-away": "{name} n’est pas là. Vos coups l’attendront.",
  "live.watching": "Vous regardez la partie.",
  "live.seat-taken": "Les deux places sont prises : vous regardez la partie.",
  "live.refused": "Un message contraire aux règles a été ignoré.",
  "live.misdated":
    "La date ou l’heure de cet appareil est fausse, et les relais le refusent. Corrigez-la.",
  "live.unconfirmed": "Ce n’est pas définitif : {name} doit encore le recevoir.",
  "live.unconfirmed-watch": "Ce n’est pas définitif : les deux joueurs doivent encore le recevoir.",
  "live.rewritten":
    "L’appareil d’un joueur a tenté de réécrire des coups. La partie reste telle que vous la connaissiez.",
  "live.time.grace":
    "{name} n’a plus de temps. Dans {seconds} secondes, une fois en ligne, vous pourrez réclamer la victoire.",
  "live.time.up": "{name} n’a plus de temps.",
  "live.time.claim": "Réclamer la victoire",
  "live.time.claiming": "Vérification…",

  "live.rematch.ask": "Revanche",
  "live.rematch.asked": "Revanche demandée",
  "live.rematch.accept": "Accepter la revanche",
  "live.rematch.asks": "{name} propose une revanche.",
  "live.next": "Partie suivante",

  "live.say": "Dire un mot",
  "live.quote": "{name} : {phrase}",
  "live.said-enough": "Vous n’avez plus de messages pour cette partie.",
  "live.phrase.hello": "Bonjour !",
  "live.phrase.luck": "Bonne chance !",
  "live.phrase.nice": "Bien joué !",
  "live.phrase.oops": "Oups !",
  "live.phrase.moment": "Un instant.",
  "live.phrase.thanks": "Merci !",
  "live.phrase.good-game": "Belle partie !",
  "live.phrase.bye": "Je dois partir.",
};
