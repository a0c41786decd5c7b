export default {
  "history.intro":
    "Le Seega ne demande que ce que le sol fournit : des creux faits dans le sable ou taillés dans la pierre, et deux sortes de cailloux. Il est attesté depuis le XIXe siècle.",
  "history.recorded": "Ce qui est attesté",
  "history.lane":
    "En 1836, Lane l’a décrit en Égypte, sur des plateaux de 5×5, 7×7 et 9×9, appelés khamsawee, sebawee et tisawee. Les premiers pions allaient sur des cases imposées, les autres étaient posés deux par deux, et le centre restait vide. On capturait un pion en l’encadrant, et on gagnait en les capturant tous.",
  "history.davies": "En 1925, Davies l’a relevé au Soudan, sur le plateau de 5×5.",
  "history.variants":
    "Notre variante égyptienne suit Lane. Notre Kharbga suit les règles que le Kharbga Game Network donne pour la Tunisie, sans leur échange de deux pions contre un.",
  "history.legend": "Ce qui relève de la légende",
  "history.pharaohs":
    "On dit souvent que le Seega vient des pharaons. C’est une légende. Un monument ancien ne date pas le plateau qui y est gravé : quiconque s’est assis là au fil des siècles a pu le graver.",
  "history.ours": "En quoi nos règles standard diffèrent de celles de Lane",
  "history.free": "Aucune case n’est imposée aux premiers pions.",
  "history.changed":
    "Le centre est protégé, une chaîne de captures peut s’arrêter, et on doit à un joueur bloqué un passage, pas un sacrifice.",
  "history.added":
    "Blanc bouge en premier, et on compte les pions après 40 coups sans capture. Son texte n’en dit rien.",
  "history.sources": "Sources",
  "history.caveat":
    "Nous connaissons Lane et Davies par leurs résumés dans la base de jeux Ludii, et le texte de Lane tel que le cite un livret de règles ultérieur. Nous n’avons pas consulté les originaux, ni vu sa figure.",

  "print.print": "Imprimer",
  "print.board": "Un plateau vide de {size}, au centre marqué",
  "print.stones":
    "Il faut {stones} pions à Noir et autant à Blanc. Des pièces ou des haricots suffisent.",
  "print.place":
    "Noir commence. À tour de rôle, posez deux pions sur des cases vides, sauf au centre. Rien n’est encore capturé.",
  "print.first": "Blanc bouge en premier.",
  "print.move":
    "Déplacez un pion vers la case vide au-dessus, au-dessous, à gauche ou à droite. On ne peut pas passer.",
  "print.capture":
    "Capturez un pion adverse en l’encadrant entre le pion déplacé et un autre des vôtres, en rangée ou en colonne. Aller entre deux pions adverses est sans danger.",
  "print.centre": "Le centre aussi.",
  "print.chain": "Un pion qui a capturé peut continuer, tant que chaque pas capture.",
  "print.blocked":
    "Un joueur bloqué passe son tour. L’autre rejoue, et doit ouvrir un passage s’il le peut.",
  "print.win":
    "Capturez tous les pions adverses pour gagner. Après {limit} coups de suite sans capture, qui a le plus de pions gagne ; à égalité, la partie est nulle.",
};
