export default {
  "try-again": "Réessayer",
  "engine.failed": "L’ordinateur n’a pas répondu. Vérifiez la connexion et réessayez.",
  "path.next": "Ensuite : {title}",
  "path.done": "Étapes faites : {done} sur {total}",
  "path.step": "Étape {number} : {title}",
  "path.step.done": "Étape {number}, terminée : {title}",
  "path.lessons": "Les règles, en jouant",
  "path.first": "Une première partie et des problèmes",
  "path.course": "Stratégie",
  "path.drills": "Exercices contre le Sphinx",
  "path.guided": "Une partie guidée",
  "path.finished": "Vous avez franchi toutes les étapes.",
  "path.practice": "S’entraîner",
  "path.reference": "À consulter",
  "path.onward": "Étape suivante",

  "lessons.open": "Leçon {number} : {title}",
  "lessons.done": "Leçon {number}, terminée : {title}",
  "lessons.next": "Continuer",
  "lessons.end": "Vous savez jouer",
  "lessons.advice":
    "La plupart des parties se décident à la pose. Posez un pion à côté du centre, puis remplissez le bord, mais pas les coins.",
  "lessons.play": "Jouer une partie",

  "lesson.place.title": "La pose",
  "lesson.place.task":
    "Vous jouez Blanc. Chacun pose deux pions à son tour. Choisissez deux cases vides, sauf le centre.",
  "lesson.place.right":
    "Voilà un coup. On continue jusqu’à ce que seul le centre soit vide. Rien n’est capturé pendant la pose.",
  "lesson.place.caption": "Blanc pose deux pions.",
  "lesson.step.title": "Le pas",
  "lesson.step.task":
    "La pose est finie, et Blanc bouge en premier. Choisissez votre pion à côté du centre, puis allez au centre.",
  "lesson.step.right":
    "Un pion va d’une case en haut, en bas, à gauche ou à droite. Désormais, un coup est un pas.",
  "lesson.step.caption": "Le premier pas mène au centre.",
  "lesson.capture.title": "La capture",
  "lesson.capture.task":
    "Capturez le pion cerclé : encadrez-le entre deux des vôtres, en rangée ou en colonne.",
  "lesson.capture.right": "Capturé ! Capturez tous les pions adverses pour gagner.",
  "lesson.capture.wrong":
    "Rien n’est encadré. Il vous faut un pion à sa gauche, et un autre à sa droite.",
  "lesson.capture.caption": "Ce pas encadre un pion.",
  "lesson.several.title": "Plusieurs à la fois",
  "lesson.several.task":
    "Un pas peut capturer dans plusieurs directions. Capturez trois pions à la fois.",
  "lesson.several.right": "Trois d’un seul pas : c’est le maximum.",
  "lesson.several.wrong": "Cela ne capture rien. Trouvez la case qui touche les trois.",
  "lesson.several.caption": "Un pas capture trois pions.",
  "lesson.between.title": "Entre deux ennemis",
  "lesson.between.task":
    "Seul un pion qui bouge capture : aller entre deux pions adverses est sans danger. Allez dans le cercle.",
  "lesson.between.right":
    "Indemne. Pour capturer votre pion, l’un des deux doit partir et revenir.",
  "lesson.between.wrong": "Osez : allez juste entre les deux pions noirs.",
  "lesson.between.caption": "Aller entre deux pions adverses est sans danger.",
  "lesson.centre.title": "Le centre",
  "lesson.centre.task":
    "Noir va encadrer votre pion cerclé. Mettez-le au centre, où aucun pion ne peut être capturé.",
  "lesson.centre.right":
    "Noir l’encadre, et rien ne se passe. Depuis le centre, vous pouvez toujours capturer.",
  "lesson.centre.wrong": "Votre pion peut encore être encadré. Le centre est la case à motif.",
  "lesson.centre.caption": "Au centre, le pion est à l’abri.",
  "lesson.chain.title": "Les chaînes",
  "lesson.chain.task":
    "Après une capture, le même pion peut continuer s’il capture encore. Capturez deux fois avec le pion cerclé.",
  "lesson.chain.right":
    "Trois pions en un coup. La chaîne est un choix : vous pouvez vous arrêter après chaque pas.",
  "lesson.chain.stopped": "S’arrêter est permis, mais un pas de plus capturait deux autres pions.",
  "lesson.chain.wrong": "Une chaîne commence par une capture. Allez au centre.",
  "lesson.chain.caption": "Deux pas capturent trois pions.",
  "lesson.block.title": "Le blocage",
  "lesson.block.task":
    "Qui ne peut pas bouger passe son tour. Il reste un pas à Noir, vers le cercle : bloquez-le.",
  "lesson.block.right": "Noir est bloqué et passe : vous rejouez. Mais à une condition.",
  "lesson.block.wrong":
    "Noir peut encore bouger. Occupez la case sous son pion, sans déplacer celui d’à côté.",
  "lesson.block.caption": "Ce pas bloque Noir.",
  "lesson.opening.title": "Ouvrir un passage",
  "lesson.opening.task":
    "Noir est bloqué. Votre coup supplémentaire doit ouvrir un passage : laissez un pas à Noir.",
  "lesson.opening.right": "Noir peut de nouveau bouger. Bloquer ne suffit jamais à gagner.",
  "lesson.opening.caption": "Blanc doit maintenant ouvrir un passage.",
  "lesson.wall.title": "Murs et décompte",
  "lesson.wall.task":
    "Vous menez 6 pions à 4. Un mur sans brèche ne se capture pas. Fermez le vôtre : allez du bord au cercle.",
  "lesson.wall.right":
    "Après 40 coups sans capture, on compte les pions. C’était le quarantième : vous gagnez 6 à 4.",
  "lesson.wall.wrong": "Le mur a encore une brèche. Comblez-la avec le pion du bord gauche.",
  "lesson.wall.caption": "Blanc ferme un mur et attend le décompte.",
  "lesson.fixed.title": "La pose",
  "lesson.fixed.rule":
    "Les premiers pions ont des cases fixes : au milieu en haut et en bas pour Noir, au milieu des deux côtés pour Blanc.",
  "lesson.fixed.task": "Vous avez Blanc : posez les vôtres.",
  "lesson.fixed.right": "Ensuite, on pose comme d’habitude.",
  "lesson.gate.title": "La pose",
  "lesson.gate.rule": "Au moins un des deux premiers pions de Noir va à côté du centre.",
  "lesson.first.title": "Le premier déplacement",
  "lesson.first.rule":
    "Noir bouge en premier, et doit laisser un pas à Blanc. Si aucun coup ne le peut, Noir perd.",
  "lesson.first.task": "Vous avez Noir : allez au centre.",
  "lesson.first.right": "Blanc peut aller sur la case que vous quittez.",
  "lesson.refuge.title": "Le centre",
  "lesson.refuge.rule": "Un pion au centre peut être capturé comme un autre.",
  "lesson.refuge.task": "Capturez le pion cerclé.",
  "lesson.refuge.right": "Capturé ! Le centre n’est pas un abri.",
  "lesson.refuge.wrong":
    "Rien n’est encadré. Il vous faut un pion à sa gauche, et un autre à sa droite.",
  "lesson.forced.title": "Les chaînes",
  "lesson.forced.rule": "Un pion qui a capturé doit continuer, tant qu’il peut capturer.",
  "lesson.forced.task": "Capturez avec le pion cerclé.",
  "lesson.forced.right": "Trois pions en un coup. Seule la première capture était un choix.",
  "lesson.forced.wrong": "Une chaîne commence par une capture. Allez au centre.",
  "lesson.sacrifice.title": "Le blocage",
  "lesson.sacrifice.rule":
    "Qui ne peut pas bouger passe son tour. Le coup supplémentaire de l’adversaire est de sacrifier un de ses pions qui touche un pion bloqué.",
  "lesson.sacrifice.task": "Noir est bloqué : sacrifiez un pion.",
  "lesson.sacrifice.right": "Noir peut de nouveau bouger. Un sacrifice en a4 s’écrit xa4.",
  "lesson.unowed.title": "Le blocage",
  "lesson.unowed.rule":
    "Qui ne peut pas bouger passe son tour, tant que cela dure. L’adversaire n’a pas à ouvrir un passage.",
  "lesson.unowed.task": "Jouez en laissant Noir bloqué.",
  "lesson.unowed.right": "Noir est bloqué et passe : vous rejouez.",
  "lesson.unowed.wrong": "Noir peut de nouveau bouger. Jouez le pion cerclé.",

  "rules.title": "Les règles",
  "rules.intro":
    "Le Seega est un jeu égyptien à deux, qui se joue avec des cailloux dans des creux faits dans le sable. Remplissez le plateau, puis capturez les pions adverses en les encadrant.",
  "rules.learn": "Apprendre en jouant",
  "rules.try": "Essayer",
  "rules.diagram": "Diagramme. Noir occupe {dark}. Blanc occupe {light}. {turn}",
  "rules.diagram.placing": "Diagramme. Noir occupe {dark}. {turn}",
  "rules.traditional": "Une forme traditionnelle du jeu",
  "rules.added": "Nos ajouts",
  "rules.notes": "Bon à savoir",
  "rules.board": "Le plateau",
  "rules.board.text":
    "Le plateau a 5×5 cases, vides au départ. Le centre porte un motif. Noir et Blanc ont 12 pions chacun.",
  "rules.placing": "La pose",
  "rules.placing.text":
    "Noir commence. À chaque coup, posez deux pions sur des cases vides, sauf au centre. Rien n’est capturé pendant la pose.",
  "rules.first": "Le premier déplacement",
  "rules.first.text":
    "Blanc pose les deux derniers pions, puis fait aussitôt le premier déplacement.",
  "rules.moving": "Le déplacement",
  "rules.moving.text":
    "Un pion fait un pas vers la case vide au-dessus, au-dessous, à gauche ou à droite. Le centre est désormais ouvert. On ne peut pas passer, et la capture n’est jamais obligatoire.",
  "rules.capturing": "La capture",
  "rules.capturing.text":
    "Un pas capture chaque pion adverse qui se retrouve juste entre le pion déplacé et un autre des vôtres, en rangée ou en colonne. Les diagonales, deux pions adverses alignés et le bord du plateau ne comptent pas. Seul le pion qui bouge capture. Un pion au centre ne peut pas être capturé, mais il capture et aide comme les autres.",
  "rules.chains": "Les chaînes",
  "rules.chains.text":
    "Après une capture, vous pouvez continuer avec le même pion, tant que chaque nouveau pas capture. Vous pouvez vous arrêter après chaque pas.",
  "rules.blocked": "Le blocage",
  "rules.blocked.text":
    "Un joueur qui ne peut pas bouger passe son tour. Son adversaire joue un coup supplémentaire, qui doit lui ouvrir un passage. Si aucun coup ne le peut, tous sont permis et le joueur bloqué passe encore. Le tout premier déplacement de Blanc n’est pas un coup supplémentaire : il est libre.",
  "rules.winning": "La victoire",
  "rules.winning.text": "Capturez tous les pions adverses.",
  "rules.stall": "Une partie enlisée s’arrête",
  "rules.stall.text":
    "Un mur peut rendre toute capture impossible. La partie s’arrête donc après 40 coups de suite sans capture, en comptant ceux des deux joueurs. Le camp qui a le plus de pions gagne, comme le veut la tradition face à un mur ; à égalité, la partie est nulle. En créant une partie, on peut aussi décider qu’elle sera nulle si elle s’enlise.",
  "rules.sizes": "Les grands plateaux",
  "rules.sizes.text":
    "Les mêmes règles valent en 7×7, avec 24 pions chacun et une limite de 60 coups, et en 9×9, avec 40 pions chacun et une limite de 80.",
  "rules.fair": "À armes égales",
  "rules.fair.text":
    "Blanc bouge en premier et a un net avantage. Pour jouer à armes égales, faites un match en deux parties en changeant de couleur.",
  "rules.notation": "Noter les coups",
  "rules.notation.text":
    "Une case se note par sa lettre et son chiffre, depuis a1 en bas à gauche. b2,d4 pose deux pions, c2-c3 est un pas, et b3xc3xc2 une chaîne de captures.",
  "rules.standard": "Cette page suit les règles standard. Il y a aussi deux variantes :",
  "rules.all": "Les règles standard",
  "rules.play": "Jouer une partie en {size}",
  "rules.variants": "Variantes",
  "rules.differences":
    "Voici seulement ce qui diffère des règles standard. Le plateau habituel est le {size}.",
  "rules.ours": "Nos choix",
  "rules.egyptian": "Seega égyptien",
  "rules.egyptian.ours":
    "Là où notre source se tait, nous avons choisi les cases fixes des grands plateaux, que Blanc bouge en premier, qu’une chaîne garde le même pion, et la fin d’une partie enlisée.",
  "rules.kharbga": "Kharbga",
  "rules.kharbga.ours":
    "Là où notre source se tait, nous avons choisi que le pion à côté du centre se pose au premier coup, et la fin d’une partie enlisée. Son échange de deux pions contre un est omis.",

  "puzzles.intro": "Chaque problème a un objectif. Tout coup qui l’atteint est juste.",
  "puzzles.finished": "Vous avez résolu tous les problèmes.",
  "puzzles.next": "Problème suivant",
  "puzzles.all": "Tous les problèmes",
  worksheet: "Imprimer une fiche",
  "worksheet.title": "Problèmes de Seega",
  "worksheet.theme": "Thème",
  "worksheet.grade": "Difficulté",
  "worksheet.count": "Problèmes",
  "worksheet.any": "Peu importe",
  "worksheet.print": "Imprimer",
  "worksheet.answers": "Solutions",
  "worksheet.or": "Au premier coup, on peut aussi jouer {others}.",
  "worksheet.working": "Calcul des solutions…",
  "worksheet.none": "Aucun problème n’a à la fois ce thème et cette difficulté.",
  "puzzles.daily": "Problème du jour",
  "puzzles.daily.solved": "Problème du jour : résolu",
  "puzzles.tally": "Résolus : {solved} sur {total}",
  "puzzles.grade.1": "Premières captures",
  "puzzles.grade.2": "Facile",
  "puzzles.grade.3": "Délicat",
  "puzzles.grade.4": "Difficile",
  "puzzles.grade.5": "Longues combinaisons",
  "puzzles.themes": "Thèmes",
  "puzzle.new.label": "Problème {number}",
  "puzzle.tried.label": "Problème {number}, essayé",
  "puzzle.solved.label": "Problème {number}, résolu",
  "puzzle.goal.gain": "Vous jouez {side}. Capturez {gain} que vous n’en perdez, {turns}.",
  "puzzle.goal.capture": {
    one: "Vous jouez {side}. Capturez un pion.",
    other: "Vous jouez {side}. Capturez {count} pions en un coup.",
  },
  "puzzle.gain": { one: "un pion de plus", other: "{count} pions de plus" },
  "puzzle.turns": { one: "en un coup", other: "en {count} coups maximum" },
  "puzzle.keep-going": { one: "Bien : encore un coup.", other: "Bien : encore {count} coups." },
  "puzzle.clue": "Indice",
  "puzzle.clue.moving": "Regardez le pion cerclé.",
  "puzzle.solution": "Voir le coup",
  "puzzle.solution.text": "Jouez le coup indiqué sur le plateau.",
  "puzzle.solved": "Résolu !",
  "puzzle.shown": "Voilà la solution. Revenez plus tard pour la trouver vous-même.",
  "puzzle.failed": "L’objectif n’est pas atteint, et il ne vous reste aucun coup.",
  "puzzle.blocked": "Cela bloque {side}, mais l’objectif est désormais hors d’atteinte.",
  "puzzle.refuted": "Cela ne suffit pas : après cette réponse, l’objectif est hors d’atteinte.",
  "puzzle.skip": "Passer",
  "puzzle.goal.hold": {
    one: "Vous jouez {side}. Jouez un coup sans perdre de pion sur la réponse.",
    other: "Vous jouez {side}. Jouez {count} coups sans perdre de pion sur les réponses.",
  },
  "puzzle.goal.wall":
    "Vous jouez {side}. Fermez un mur infranchissable, {turns}, sans perdre de pion.",
  "puzzle.goal.win":
    "Vous jouez {side} et pouvez gagner. Posez les deux pions qui gardent la victoire.",
  "puzzle.goal.draw":
    "Vous jouez {side} et pouvez faire nulle. Posez les deux pions qui gardent la nulle.",
  "puzzle.count": "Ensuite, on compte les pions.",
  "puzzle.clue.placing": "L’un des deux pions va dans le cercle.",
  "puzzle.slips.win": "Cela laisse échapper la victoire.",
  "puzzle.slips.draw": "Cela change une nulle en défaite.",
  "puzzle.loses": "Cela ne tient pas : regardez la capture.",

  "review.title": "Bilan",
  "review.graph": "Courbe d’évaluation",
  "review.graph.key":
    "En haut : les chances, en gris quand elles sont estimées. En bas : l’avance en pions.",
  "review.progress": "Coups examinés",
  "review.working": "Examen de chaque coup…",
  "review.stopped": "Le bilan est arrêté.",
  "review.cancel": "Arrêter",
  "review.resume": "Reprendre",
  "review.deciding": "Coups décisifs",
  "review.next": "Erreur suivante",
  "review.clean": "L’ordinateur n’a trouvé aucune erreur grave.",
  "review.ply": "Après le coup {ply} sur {total}. Pions : Noir {dark}, Blanc {light}.",
  "review.chances": "Chances estimées : Noir {dark}, Blanc {light}.",
  "review.done": "Le bilan est terminé.",
  "review.start": "Position de départ.",
  "review.played": "Coup {number} : {side} a joué {turn}.",
  "review.mistake": "C’était une erreur.",
  "review.blunder": "C’était une gaffe.",
  "review.mistake.short": "Erreur de {side}",
  "review.blunder.short": "Gaffe de {side}",
  "review.mistakes": "Erreurs",
  "review.blunders": "Gaffes",
  "review.try": "Autres coups",
  "review.play-on": "Jouer à partir d’ici",
  "review.keep": "Garder comme étude",
  "own-puzzle": "Problème",
  "review.why": "Voir pourquoi",
  "review.by": "{side} a joué {turn}.",
  "review.by-you": "Vous avez joué {turn}.",
  "review.better": "Mieux : {turn}.",
  "review.better.hint": "Mieux : {hint}",
  "review.better.stones": {
    one: "Mieux, de {count} pion : {turn}.",
    other: "Mieux, de {count} pions : {turn}.",
  },
  "review.keeps.win": "Mieux : {turn} garde la victoire.",
  "review.keeps.draw": "Mieux : {turn} garde la nulle.",
  "review.mistake.yours": "Votre erreur",
  "review.blunder.yours": "Votre gaffe",
  "review.fall": "{from} → {to}",
  "review.stones": { one: "coûte {count} pion", other: "coûte {count} pions" },
  "review.own": {
    one: "Vous avez un coup à revoir : appuyez sur Erreur suivante.",
    other: "Vous avez {count} coups à revoir : appuyez sur Erreur suivante.",
  },
  "review.blameless": "L’ordinateur n’a trouvé aucune erreur grave de votre part.",
  "review.no-chance":
    "Votre adversaire avait une position gagnante au départ, et l’ordinateur n’a trouvé aucun coup qui la gâche.",
  "review.strays": {
    one: "Un de vos pions était mal posé.",
    other: "{count} de vos pions étaient mal posés.",
  },
  "review.habit.light":
    "La prochaine fois, posez-en un à côté du centre, puis remplissez le bord, mais pas les coins.",
  "review.habit.dark":
    "La prochaine fois, remplissez les quatre cases à côté du centre, puis le bord, mais pas les coins.",
  "review.course": "Apprendre à poser",

  "analysis.title": "Analyse",
  "analysis.to-play": "À {side} de jouer.",
  "analysis.wrong-turn": "Le lien contient un coup impossible : la suite s’arrête juste avant.",
  "analysis.back": "Retour au bilan",
  "analysis.edit": "Modifier la position",
  "analysis.lines": "Meilleures suites",
  "analysis.pairs": "Meilleures paires",
  "analysis.legend": "Ce que donne un pion sur cette case",
  "analysis.first":
    "Chaque case montre sa meilleure paire, et combien de ses paires gardent ce résultat.",
  "analysis.lost": "Toutes les paires perdent face à un jeu parfait.",
  "analysis.second": "Chaque case montre maintenant le résultat du second pion, avec {square}.",

  "editor.title": "Créer une position",
  "editor.intro": "Choisissez une case pour ajouter un pion, et à nouveau pour le retirer.",
  "editor.brush": "Pion à ajouter",
  "editor.clear": "Vider",
  "editor.analyse": "Analyser",
  "editor.over": "Il n’y a plus rien à jouer dans cette position.",
  "editor.side": "Camp qui joue",
  "editor.phase": "Phase",
  "editor.moving": "Déplacement",
  "editor.placing": "Pose",
  "editor.size": "Plateau",
  "editor.variant": "Règles",
  "editor.ending": "Si la partie s’enlise",
  "editor.text": "Position en texte",
  "editor.games": "Pour le bilan d’une partie entière, ouvrez-la ou importez-la dans",

  "exercise.waiting": "Un instant…",
  "exercise.marked": "Marques : {squares}.",

  "value.win": "victoire",
  "value.draw": "nulle",
  "value.loss": "défaite",
  "grade.win": "victoire nette",
  "grade.narrow-win": "victoire serrée",
  "grade.draw": "nulle",
  "grade.loss": "défaite",

  "exact.win-draw": "Ce coup a changé une victoire en nulle.",
  "exact.win-loss": "Ce coup a changé une victoire en défaite.",
  "exact.draw-loss": "Ce coup a changé une nulle en défaite.",

  "theme.capture": "Captures",
  "theme.capture.text": "Encadrez un pion entre deux des vôtres.",
  "theme.chain": "Chaînes",
  "theme.chain.text": "Un même pion capture encore et encore.",
  "theme.double": "Plusieurs à la fois",
  "theme.double.text": "Un seul pas capture plusieurs pions.",
  "theme.quiet": "Coups calmes",
  "theme.quiet.text": "Le premier coup ne capture rien, et prépare tout.",
  "theme.sacrifice": "Sacrifices",
  "theme.sacrifice.text": "Donnez un pion pour en capturer davantage.",
  "theme.placing": "Pose",
  "theme.placing.text": "Peu de paires de cases gardent le résultat. Les solutions sont exactes.",
  "theme.defence": "Défense",
  "theme.defence.text": "Un pion est en danger, et un coup sauve tout.",
  "theme.wall": "Murs",
  "theme.wall.text": "Fermez votre mur, ou frappez avant que l’autre soit fermé.",
  "theme.count": "Décompte",
  "theme.count.text": "Les derniers coups avant de compter les pions.",

  "standing.unrated": "Un premier essai sans indice compte pour votre classement aux problèmes.",
  "standing.provisional": "Il est encore provisoire.",
  "standing.rating": "Votre classement aux problèmes : {rating}.",
  "standing.change": "Votre classement aux problèmes : {rating} ({change}).",
  "standing.streak": { one: "Série en cours : un jour.", other: "Série en cours : {count} jours." },

  "result.labels": "Ce problème est classé {rating}. {themes}.",
  "result.share": "Partager le résultat",
  "result.copied": "Le résultat est copié.",
  "result.first-try": "Problème de Seega {number} : résolu au premier essai.",
  "result.solved": "Problème de Seega {number} : résolu.",

  "mine.title": "Mes erreurs",
  "mine.waiting": "Mes erreurs : {waiting}",
  "mine.intro":
    "Faites le bilan d’une de vos parties : vos erreurs reviendront ici sous forme de problèmes.",
  "mine.finished": "Vous les avez toutes corrigées.",

  "again.task":
    "Vous jouez {side}. Dans la partie, {turn} a mal tourné. Trouvez un coup qui tient.",
  "again.holds": "Oui, cela tient.",
  "again.keeps.win": "Oui, cela garde la victoire.",
  "again.keeps.draw": "Oui, cela garde la nulle.",
  "again.fails": "Cela ne tient pas.",
  "again.missed": "Cela laisse passer une meilleure capture. Cherchez-la.",

  "why.title": "La suite",
  "drills.intro":
    "Le résultat de chaque position est connu exactement. À vous de l’obtenir contre le Sphinx.",
  "drills.all": "Tous les exercices",
  "drill.open": "{kind} : {grade}",
  "drill.done": "{kind} : {grade}, terminé",
  "drill.grade.1": "facile",
  "drill.grade.2": "moyen",
  "drill.grade.3": "délicat",
  "drill.grade.4": "difficile",
  "drill.grade.5": "serré",
  "drill.convert": "Concrétiser la victoire",
  "drill.convert.text":
    "Le plateau est plein et votre position est gagnante. Jouez-la jusqu’au bout.",
  "drill.convert.task": "Vous jouez {side}, à partir d’une position gagnante. Battez le Sphinx.",
  "drill.convert.wrong": "La victoire vous a échappé.",
  "drill.hold": "Tenir la nulle",
  "drill.hold.text":
    "Le plateau est plein, et la partie est nulle en jeu parfait. Ne la perdez pas.",
  "drill.hold.task":
    "Vous jouez {side}, à partir d’une position nulle. Ne perdez pas contre le Sphinx.",
  "drill.hold.wrong": "La nulle vous a échappé.",
  "drill.keep": "Garder la victoire",
  "drill.keep.text":
    "Posez contre le Sphinx, qui ne se trompe jamais ici. Le dernier exercice couvre toute la pose.",
  "drill.keep.task":
    "Vous jouez Blanc et pouvez gagner. Gardez la victoire jusqu’à la fin de la pose.",
  "drill.keep.right": "Où qu’aillent les derniers pions, votre position est gagnante.",
  "drill.conceded": "Le Sphinx abandonne. Vous gagnez.",
  "drill.held": "Le Sphinx propose la nulle. Vous avez tenu.",

  "course.light-gate.title": "Blanc : une porte",
  "course.light-gate.task":
    "Vous jouez Blanc. Les quatre cases à côté du centre sont les portes : il vous en faut une. Posez ensuite au bord, hors des coins.",
  "course.light-gate.right": "Avec une porte, vous bougez en premier.",
  "course.light-gate.wrong": "Vous n’occupez aucune porte.",
  "course.light-gate.idea":
    "Le premier déplacement va d’une porte au centre. Sans porte, Blanc est bloqué, et Noir bouge en premier.",
  "course.light-edge.title": "Blanc : le bord",
  "course.light-edge.task":
    "Vous jouez Blanc et avez votre porte. Gardez la victoire pendant deux coups : remplissez le bord, sauf les coins.",
  "course.light-edge.right": "Vous gardez la victoire.",
  "course.light-edge.idea":
    "Un pion au bord aide à capturer le pion devant lui, et ne peut lui-même être capturé que le long du bord.",
  "course.dark-gates.title": "Noir : toutes les portes",
  "course.dark-gates.task":
    "Vous jouez Noir, et Blanc a laissé les portes ouvertes. Posez sur chaque porte libre, puis au bord.",
  "course.dark-gates.right": "Blanc est bloqué, et vous bougez en premier.",
  "course.dark-gates.wrong": "Vous avez laissé une porte ouverte.",
  "course.dark-gates.idea":
    "Avec les quatre portes, Noir bloque Blanc et bouge en premier. Rien n’aide autant Noir.",
  "course.dark-edge.title": "Noir : le bord",
  "course.dark-edge.task":
    "Vous jouez Noir, avec les quatre portes. Gardez la victoire pendant deux coups : remplissez le bord avant Blanc, sauf les coins.",
  "course.dark-edge.right": "Vous gardez la victoire.",
  "course.dark-edge.idea":
    "Un coin est sûr, mais loin du premier combat. Quand le bord est plein, calculez les premiers déplacements avant de poser.",
  "course.first.title": "La première capture",
  "course.first.task":
    "Vous jouez Blanc. Votre premier pas capture une porte noire si vous avez un pion derrière. Préparez-le, et gardez la victoire deux coups.",
  "course.first.right": "Le piège est tendu.",
  "course.first.idea":
    "Pensez à la réponse : la porte que vous quittez est vide, et Noir peut y entrer et capturer. Votre autre pion doit en tenir compte.",
  "course.chain.title": "Préparer une chaîne",
  "course.chain.task":
    "Vous jouez Blanc. Faites d’abord un pas calme, qui prépare une chaîne. Gagnez deux pions en deux coups.",
  "course.chain.right": "Le pas calme a mis un pion derrière votre victime.",
  "course.chain.idea":
    "Chaque capture vide une case. Cherchez ce que votre pion capturerait en y entrant, et quel pion vous manque pour cela.",
  "course.no-chain.title": "Éviter une chaîne",
  "course.no-chain.task":
    "Vous jouez Blanc, et Noir prépare une chaîne. Jouez deux coups sans perdre de pion sur les réponses.",
  "course.no-chain.right": "Pas de première capture, donc pas de chaîne.",
  "course.no-chain.idea":
    "Avant chaque pas, regardez toutes les cases vides que Noir peut atteindre, et celle que vous allez quitter.",
  "course.wall.title": "Bâtir un mur",
  "course.wall.task":
    "Vous jouez Blanc et menez d’un pion. En deux coups, fermez un mur infranchissable sans perdre de pion.",
  "course.wall.right": "Vous pouvez maintenant attendre le décompte à l’abri.",
  "course.wall.idea":
    "Un mur tient si aucun de ses pions ne peut être encadré, et s’il vous reste un pas à jouer derrière. Bâtissez-en un quand vous menez.",
  "course.breach.title": "Percer un mur",
  "course.breach.task":
    "Vous jouez Noir, avec un pion de retard, et le mur de Blanc est presque fermé. Gagnez un pion en deux coups.",
  "course.breach.right": "Vous avez frappé à temps : vous voilà à égalité.",
  "course.breach.idea":
    "Un mur fermé le reste. Entrez par la brèche tant qu’il y en a une : de l’intérieur, vous pouvez encadrer ses pions.",
  "course.count.title": "Jouer le décompte",
  "course.count.task":
    "Vous jouez Blanc et menez 11 à 10. Jouez encore deux coups sans perdre de pion : ensuite, on compte.",
  "course.count.right": "Un pion de plus suffit pour gagner au décompte.",
  "course.count.idea":
    "Toute capture relance les 40 coups. Si vous menez, gardez un pas sûr en réserve ; sinon, forcez une capture à temps.",
  "course.end": "À retenir",
  "course.again": "Recommencer",
  "course.gates":
    "La pose décide de la plupart des parties. Les portes sont les quatre cases à côté du centre.",
  "course.evidence":
    "Ces conseils ont été confrontés à la solution du jeu en 5×5. Ils gagnent la plupart des parties contre une pose négligente, sans être un jeu parfait.",

  "solved.title": "Le Seega est résolu",
  "solved.result":
    "Sur le plateau de 5×5, on sait comment finit la partie si personne ne fait d’erreur. Cela dépend des règles.",
  "solved.best": "Jeu parfait",
  "solved.first": "Bouge en premier",
  "solved.try": "Posez pour les deux camps :",
  "solved.try.standard":
    "Blanc gagne après chacun des 276 premiers coups de Noir, mais la victoire se perd vite. Après le meilleur premier coup de Noir, seules 41 des 231 paires de Blanc la gardent, et ensuite il n’y en a souvent qu’une.",
  "solved.try.egyptian":
    "Les quatre premiers pions ont des places fixes. Ensuite, 69 des 190 paires de Noir gardent la nulle, et les autres perdent.",
  "solved.try.kharbga":
    "L’un des deux premiers pions de Noir se pose à côté du centre. Noir peut gagner après chacune de ces 86 paires.",
  "solved.difference": "Quelle règle fait la différence ?",
  "solved.difference.text":
    "Dans le jeu égyptien, c’est le centre. Qu’un pion puisse y être capturé, sans rien changer d’autre, et la victoire de Blanc devient une nulle. Ce n’est pas l’ouverture fixe : avec les règles standard, Blanc gagne aussi après elle.",
  "solved.difference.kharbga":
    "En Kharbga, Noir bouge en premier. Ce seul changement lui donnerait aussi le jeu standard. Mais les autres règles de la Kharbga suffisent également : avec elles, Noir gagnerait même si Blanc bougeait en premier.",
  "solved.meaning": "Vaut-il encore la peine d’y jouer ?",
  "solved.meaning.text":
    "Oui. Personne ne peut apprendre la solution par cœur, et une seule paire mal posée peut changer le résultat. Pour jouer à armes égales, faites un match en changeant de couleur, ou choisissez le départ rapide, dont la position est exactement nulle.",
  "solved.placing": "La pose décide",
  "solved.placing.text":
    "La pose aboutit à un plateau plein. Voici comment finissent, en jeu parfait, tous ceux qui sont possibles. Le camp qui bouge en premier en gagne la plupart, car le premier déplacement capture souvent.",
  "solved.how": "Comment on le sait",
  "solved.how.text":
    "Un ordinateur a calculé chaque position de la phase de déplacement, en remontant depuis la fin de la partie. Ses tables occupent 27 Go par jeu de règles. Cette page ne contient que le résultat de chaque plateau plein, et en déduit la pose, de façon exacte, sur votre appareil.",
  "solved.limits": "Ce qui n’est pas résolu",
  "solved.limits.text":
    "Les résultats valent avec décompte des pions après 40 coups sans capture. Les grands plateaux ne sont pas résolus, ni les parties déclarées nulles si elles s’enlisent. Une fois que les pions bougent, le plateau ci-dessus ne donne un résultat que s’il peut le prouver, et sinon une estimation.",
  "solved.puzzles": "Problèmes de pose",

  "maxim.light": "Avec Blanc, posez sur une porte, puis au bord, mais pas dans un coin.",
  "maxim.dark": "Avec Noir, posez sur chaque porte libre, puis au bord, mais pas dans un coin.",
  "maxim.myths":
    "Coins, paires et murs semblent sûrs, mais les viser à la pose ne fait pas gagner plus de parties.",
};
