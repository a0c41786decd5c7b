export default {
  "history.intro":
    "Le Seega ne demande que ce que le sol fournit : des creux faits dans le sable ou taillés dans la pierre, et deux sortes de cailloux. Il est attesté depuis le XIXe siècle.",
  "history.recorded": "Ce qui est attesté",
  "history.lane":
    "En 1836, Lane l’a décrit en Égypte, sur des plateaux de 5×5, 7×7 et 9×9, appelés khamsawee, sebawee et tisawee. Les premiers pions allaient sur des cases imposées, les autres étaient posés deux par deux, et le centre restait vide. On capturait un pion en l’encadrant, et on gagnait en les capturant tous.",
  "history.davies": "En 1925, Davies l’a relevé au Soudan, sur le plateau de 5×5.",
  "history.legend": "Ce qui relève de la légende",
  "history.pharaohs":
    "On dit souvent que le Seega vient des pharaons. C’est une légende. Un monument ancien ne date pas le plateau qui y est gravé : quiconque s’est assis là au fil des siècles a pu le graver.",
  "history.ours": "En quoi nos règles diffèrent",
  "history.free": "Aucune case n’est imposée aux premiers pions.",
  "history.first": "Blanc, qui pose en dernier, bouge en premier.",
  "history.added":
    "Le centre protégé, les chaînes de captures, le passage dû à un joueur bloqué et le décompte après 40 coups sans capture ne figurent pas dans les résumés cités ci-dessous.",
  "history.sources": "Sources",
  "history.caveat":
    "Nous connaissons ces deux récits par leurs résumés dans la base de jeux Ludii. Nous n’avons pas consulté les originaux.",

  "print.print": "Imprimer",
  "print.board": "Un plateau vide de {size}, au centre marqué",
  "print.stones":
    "Il faut {stones} pions à Noir et autant à Blanc. Des pièces ou des haricots suffisent.",
  "print.place":
    "Noir commence. À tour de rôle, posez deux pions sur des cases vides, sauf au centre. Rien n’est encore capturé.",
  "print.move":
    "Blanc bouge en premier. Déplacez un pion vers la case vide au-dessus, au-dessous, à gauche ou à droite. On ne peut pas passer.",
  "print.capture":
    "Capturez un pion adverse en l’encadrant entre le pion déplacé et un autre des vôtres, en rangée ou en colonne. Aller entre deux pions adverses est sans danger, tout comme le centre.",
  "print.chain": "Un pion qui a capturé peut continuer, tant que chaque pas capture.",
  "print.blocked":
    "Un joueur bloqué passe son tour. L’autre rejoue, et doit ouvrir un passage s’il le peut.",
  "print.win":
    "Capturez tous les pions adverses pour gagner. Après {limit} coups de suite sans capture, qui a le plus de pions gagne ; à égalité, la partie est nulle.",
};
