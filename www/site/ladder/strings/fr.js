export default {
  "ladder.watch": "Les regarder jouer",
  "ladder.play": "Jouer : {name}",
  "ladder.variant":
    "Règles : {variant}, comme choisi dans Nouvelle partie. Ces parties comptent dans vos résultats, sans être classées.",
  "ladder.record": "Gagnées {won} · Nulles {drawn} · Perdues {lost}",

  "rating.yours": "Votre classement",
  "rating.none":
    "Dix adversaires virtuels, chacun plus fort que le précédent. Terminez une partie contre l’un d’eux pour obtenir votre classement.",
  "rating.games": { one: "{count} partie classée", other: "{count} parties classées" },
  "rating.settling": "classement provisoire",
  "rating.graph":
    "Votre classement est passé de {first} à {last}. Au plus bas : {low}. Au plus haut : {high}.",
  "rating.rules":
    "Une partie est classée si elle se joue en règles standard et en 5×5, avec décompte des pions si elle s’enlise, sans indice ni annulation. Votre couleur et le départ rapide sont pris en compte. Le classement reste sur cet appareil.",
  "medal.beaten": "Médaille : victoire",
  "medal.dark": "Médaille : victoire avec Noir",
  "medal.rules":
    "Battez un adversaire pour gagner sa médaille. Battez-le avec Noir, à choisir dans Nouvelle partie, pour en gagner une seconde.",

  "style.beetle": "Débute. Ne voit presque rien.",
  "style.hare": "Se précipite et néglige les bords.",
  "style.goose": "Adore le centre. Rate les chaînes.",
  "style.jackal": "Un pillard qui capture tout ce qu’il peut.",
  "style.tortoise": "Bâtit des murs, et attend.",
  "style.cat": "Polyvalent, mais pose sans soin.",
  "style.cobra": "Menace coup sur coup.",
  "style.hippo": "Vous serre et vous barre la route.",
  "style.falcon": "Un fin chasseur qui voit loin.",
  "style.sphinx": "Le moteur à pleine force. Pose parfaite en 5×5.",

  "watch.pause": "Pause",
  "watch.resume": "Reprendre",
  "watch.step": "Un coup",
  "watch.again": "Rejouer",
  "watch.speed": "Vitesse",
  "speed.slow": "Lente",
  "speed.normal": "Normale",
  "speed.fast": "Rapide",
};
