export default {
  "try-again": "Try again",
  "engine.failed": "The computer did not answer. Check the connection and try again.",
  "path.next": "Next: {title}",
  "path.done": "{done} of {total} steps done",
  "path.step": "Step {number}: {title}",
  "path.step.done": "Step {number}: {title}, done",
  "path.lessons": "The rules, by playing",
  "path.first": "A first game, and puzzles",
  "path.course": "Strategy",
  "path.drills": "Drills against the Sphinx",
  "path.guided": "A guided game",
  "path.finished": "You have taken every step.",
  "path.practice": "Practise",
  "path.reference": "Look it up",
  "path.onward": "Next step",

  "lessons.open": "Lesson {number}: {title}",
  "lessons.done": "Lesson {number}: {title}, done",
  "lessons.next": "Continue",
  "lessons.end": "You are ready to play",
  "lessons.advice":
    "Most games are decided while placing. Place a stone beside the centre, and then fill the edge, but not the corners.",
  "lessons.play": "Play a game",

  "lesson.place.title": "Placing",
  "lesson.place.task":
    "You are Light. The players place two stones each in turn. Pick any two empty squares, but not the centre.",
  "lesson.place.right":
    "That is a turn. It goes on until only the centre is empty. Nothing is captured while placing.",
  "lesson.place.caption": "Light places two stones.",
  "lesson.step.title": "Stepping",
  "lesson.step.task":
    "All the stones are placed, and Light moves first. Pick your stone beside the centre, then step into the centre.",
  "lesson.step.right":
    "A stone steps one square up, down, left or right. From now on, a turn is one step.",
  "lesson.step.caption": "The first step is into the centre.",
  "lesson.capture.title": "Capturing",
  "lesson.capture.task":
    "Capture the ringed stone: step so that it lies between two of yours, in a row or a column.",
  "lesson.capture.right": "Captured! Capture all the enemy’s stones and you win.",
  "lesson.capture.wrong":
    "Nothing was trapped. You need a stone on its left, and another on its right.",
  "lesson.capture.caption": "The step traps a stone.",
  "lesson.several.title": "Several at once",
  "lesson.several.task":
    "One step can capture in several directions. Capture three stones at once.",
  "lesson.several.right": "Three with one step, the most there can be.",
  "lesson.several.wrong": "That captures nothing. Find the square that touches all three.",
  "lesson.several.caption": "One step captures three.",
  "lesson.between.title": "Between enemies",
  "lesson.between.task":
    "Only a stone that moves can capture, so walking between two enemies is safe. Step into the ring.",
  "lesson.between.right": "Unharmed. To capture your stone, one of them must leave and come back.",
  "lesson.between.wrong": "Be bold: step right between the two dark stones.",
  "lesson.between.caption": "Stepping between enemies is safe.",
  "lesson.centre.title": "The centre",
  "lesson.centre.task":
    "Dark is about to trap your ringed stone. Move it to the centre, where no stone can be captured.",
  "lesson.centre.right":
    "Dark closes in on both sides, and nothing happens. From the centre you can still capture.",
  "lesson.centre.wrong": "Your stone can still be trapped. The centre is the patterned square.",
  "lesson.centre.caption": "On the centre, the stone is safe.",
  "lesson.chain.title": "Chains",
  "lesson.chain.task":
    "After a capture, the same stone may step again if it captures again. Capture twice with the ringed stone.",
  "lesson.chain.right":
    "Three stones in one turn. A chain is a choice: you may end your turn after any step.",
  "lesson.chain.stopped": "Stopping is allowed, but one more step would have captured two more.",
  "lesson.chain.wrong": "A chain starts with a capture. Step into the centre.",
  "lesson.chain.caption": "Two steps capture three stones.",
  "lesson.block.title": "Being blocked",
  "lesson.block.task":
    "A player with no step is skipped. Dark has one step left, into the ring: block it.",
  "lesson.block.right": "Dark is blocked and skipped, so you play again. But there is a catch.",
  "lesson.block.wrong":
    "Dark can still step. Fill the square below it, and leave the stone beside it where it is.",
  "lesson.block.caption": "This step blocks Dark.",
  "lesson.opening.title": "Making an opening",
  "lesson.opening.task":
    "Dark is blocked. Your extra turn must make an opening: leave Dark a step.",
  "lesson.opening.right": "Dark can move again. Blocking alone never wins a game.",
  "lesson.opening.caption": "Light must now make an opening.",
  "lesson.wall.title": "Walls and the count",
  "lesson.wall.task":
    "You lead by 6 stones to 4. An unbroken wall cannot be captured. Close yours: step from the edge into the ring.",
  "lesson.wall.right":
    "After 40 turns without a capture, the stones are counted. That was the fortieth: you win 6 to 4.",
  "lesson.wall.wrong": "The wall still has a gap. Fill it with the stone from the left edge.",
  "lesson.wall.caption": "Light closes a wall and waits for the count.",
  "lesson.fixed.title": "Placing",
  "lesson.fixed.rule":
    "The first stones have fixed squares: Dark’s in the middle of the top and bottom rows, Light’s in the middle of the two sides.",
  "lesson.fixed.task": "You are Light: place yours.",
  "lesson.fixed.right": "From now on, place as usual.",
  "lesson.gate.title": "Placing",
  "lesson.gate.rule": "At least one of Dark’s first two stones goes beside the centre.",
  "lesson.first.title": "The first move",
  "lesson.first.rule": "Dark moves first, and must leave Light a step. If no turn can, Dark loses.",
  "lesson.first.task": "You are Dark: step into the centre.",
  "lesson.first.right": "Light can step into the square that you left.",
  "lesson.refuge.title": "The centre",
  "lesson.refuge.rule": "A stone on the centre can be captured like any other.",
  "lesson.refuge.task": "Capture the ringed stone.",
  "lesson.refuge.right": "Captured! The centre is no refuge.",
  "lesson.refuge.wrong":
    "Nothing was trapped. You need a stone on its left, and another on its right.",
  "lesson.forced.title": "Chains",
  "lesson.forced.rule": "A stone that has captured must step again, as long as it can capture.",
  "lesson.forced.task": "Capture with the ringed stone.",
  "lesson.forced.right": "Three stones in one turn. Only the first capture was a choice.",
  "lesson.forced.wrong": "A chain starts with a capture. Step into the centre.",
  "lesson.sacrifice.title": "Being blocked",
  "lesson.sacrifice.rule":
    "A player with no step is skipped. The opponent’s extra turn is a sacrifice: giving up a stone that touches a blocked one.",
  "lesson.sacrifice.task": "Dark is blocked: give up a stone.",
  "lesson.sacrifice.right": "Dark can move again. A sacrifice on a4 is written xa4.",
  "lesson.unowed.title": "Being blocked",
  "lesson.unowed.rule":
    "A player with no step is skipped until free. The opponent need not make an opening.",
  "lesson.unowed.task": "Step, and keep Dark blocked.",
  "lesson.unowed.right": "Dark is blocked and skipped, so you play again.",
  "lesson.unowed.wrong": "Dark can move again. Step with the ringed stone.",

  "rules.title": "The rules",
  "rules.intro":
    "Seega is an Egyptian game for two, played with pebbles in hollows scooped from the sand. Fill the board, then capture by trapping stones between your own.",
  "rules.learn": "Learn by playing",
  "rules.try": "Try it",
  "rules.diagram": "Diagram. Dark has {dark}. Light has {light}. {turn}",
  "rules.diagram.placing": "Diagram. Dark has {dark}. {turn}",
  "rules.traditional": "A traditional form of the game",
  "rules.added": "Our additions",
  "rules.notes": "Good to know",
  "rules.board": "The board",
  "rules.board.text":
    "The board has 5×5 squares and starts empty. The centre carries a pattern. Dark and Light hold 12 stones each.",
  "rules.placing": "Placing",
  "rules.placing.text":
    "Dark begins. On each turn, place two stones on any empty squares except the centre. Nothing is captured while placing.",
  "rules.first": "The first move",
  "rules.first.text":
    "Light places the last two stones, and then makes the first move straight away.",
  "rules.moving": "Moving",
  "rules.moving.text":
    "A stone steps one square up, down, left or right, to an empty square. The centre is now open. You may not pass, and you never have to capture.",
  "rules.capturing": "Capturing",
  "rules.capturing.text":
    "A step captures each enemy stone that is left directly between the stone that moved and another of yours, in a row or a column. Diagonals, two enemies in a line and the edge of the board do not count. Only the stone that moves captures. A stone on the centre cannot be captured, though it captures and helps like any other.",
  "rules.chains": "Chains",
  "rules.chains.text":
    "After a capture you may step again with the same stone, as long as every further step captures. You may stop after any step.",
  "rules.blocked": "Being blocked",
  "rules.blocked.text":
    "A player with no step is skipped. The opponent plays an extra turn, and must use it to leave the blocked player a step. If no turn can, any turn will do and the skip repeats. Light’s very first move is not an extra turn, so it is free.",
  "rules.winning": "Winning",
  "rules.winning.text": "Capture all the enemy’s stones.",
  "rules.stall": "A stalled game ends",
  "rules.stall.text":
    "A wall can make captures impossible, so the game stops after 40 turns in a row without one, counting both players’ turns. The side with more stones wins, which is the traditional way to settle a wall; equal numbers draw. A new game can instead make every stalled game a draw.",
  "rules.sizes": "Larger boards",
  "rules.sizes.text":
    "The same rules serve 7×7, with 24 stones each and a limit of 60 turns, and 9×9, with 40 stones each and a limit of 80.",
  "rules.fair": "A fair contest",
  "rules.fair.text":
    "Light moves first and is strongly favoured. For a fair contest, play a two-game match with the colours swapped.",
  "rules.notation": "Writing turns",
  "rules.notation.text":
    "A square is its letter and number, from a1 at the bottom left. b2,d4 places two stones, c2-c3 is a step, and b3xc3xc2 is a chain of captures.",
  "rules.standard": "This page is about the standard rules. There are also two variants:",
  "rules.all": "The standard rules",
  "rules.play": "Play a game on {size}",
  "rules.variants": "Variants",
  "rules.differences":
    "Only what differs from the standard rules is here. The usual board is {size}.",
  "rules.ours": "Our own choices",
  "rules.egyptian": "Egyptian Seega",
  "rules.egyptian.ours":
    "Where our source is silent, we chose the fixed squares of the larger boards, that Light moves first, that a chain keeps to one stone, and how a stalled game ends.",
  "rules.kharbga": "Kharbga",
  "rules.kharbga.ours":
    "Where our source is silent, we chose that the stone beside the centre comes in the first turn, and how a stalled game ends. Its exchange of two stones for one is left out.",

  "puzzles.intro": "Each puzzle has a goal. Any turn that meets it is right.",
  "puzzles.finished": "You have solved every puzzle.",
  "puzzles.next": "Next puzzle",
  "puzzles.all": "All puzzles",
  worksheet: "Print a worksheet",
  "worksheet.title": "Seega puzzles",
  "worksheet.theme": "Theme",
  "worksheet.grade": "Grade",
  "worksheet.count": "Puzzles",
  "worksheet.any": "Any",
  "worksheet.print": "Print",
  "worksheet.answers": "Answers",
  "worksheet.or": "The first turn may also be {others}.",
  "worksheet.working": "Working out the answers…",
  "worksheet.none": "No puzzle has both this theme and this grade.",
  "puzzles.daily": "Puzzle of the day",
  "puzzles.daily.solved": "Puzzle of the day: solved",
  "puzzles.tally": "{solved} of {total} solved",
  "puzzles.grade.1": "First captures",
  "puzzles.grade.2": "Easy",
  "puzzles.grade.3": "Tricky",
  "puzzles.grade.4": "Hard",
  "puzzles.grade.5": "Deep combinations",
  "puzzles.themes": "Themes",
  "puzzle.new.label": "Puzzle {number}",
  "puzzle.tried.label": "Puzzle {number}, tried",
  "puzzle.solved.label": "Puzzle {number}, solved",
  "puzzle.goal.gain": "You are {side}. Capture {gain} than you lose, {turns}.",
  "puzzle.goal.capture": {
    one: "You are {side}. Capture a stone.",
    other: "You are {side}. Capture {count} stones in one turn.",
  },
  "puzzle.gain": { one: "one stone more", other: "{count} stones more" },
  "puzzle.turns": { one: "in one turn", other: "within {count} turns" },
  "puzzle.keep-going": { one: "Good: one turn to go.", other: "Good: {count} turns to go." },
  "puzzle.clue": "Hint",
  "puzzle.clue.moving": "Look at the ringed stone.",
  "puzzle.solution": "Show the turn",
  "puzzle.solution.text": "Play the turn that is drawn on the board.",
  "puzzle.solved": "Solved!",
  "puzzle.shown": "That is the solution. Come back later and find it yourself.",
  "puzzle.failed": "That falls short of the goal, and you have no turn left.",
  "puzzle.blocked": "That blocks {side}, but the goal is now out of reach.",
  "puzzle.refuted": "That falls short: after this reply, the goal is out of reach.",
  "puzzle.skip": "Skip",
  "puzzle.goal.hold": {
    one: "You are {side}. Lose no stone to the reply to your turn.",
    other: "You are {side}. Play {count} turns and lose no stone to the replies.",
  },
  "puzzle.goal.wall":
    "You are {side}. Close a wall that cannot be broken, {turns}, and lose no stone.",
  "puzzle.goal.win": "You are {side}, and you can win. Place the two stones that keep the win.",
  "puzzle.goal.draw": "You are {side}, and you can draw. Place the two stones that keep the draw.",
  "puzzle.count": "Then the stones are counted.",
  "puzzle.clue.placing": "One of the two stones belongs in the ring.",
  "puzzle.slips.win": "That lets the win slip.",
  "puzzle.slips.draw": "That turns a draw into a loss.",
  "puzzle.loses": "That does not hold: watch the capture.",

  "review.title": "Review",
  "review.graph": "Evaluation graph",
  "review.graph.key":
    "Above: the chances, greyed where they are an estimate. Below: the lead in stones.",
  "review.progress": "Turns reviewed",
  "review.working": "Looking at every turn…",
  "review.stopped": "The review is stopped.",
  "review.cancel": "Stop",
  "review.resume": "Resume",
  "review.deciding": "Deciding turns",
  "review.next": "Next mistake",
  "review.clean": "The computer found no serious mistake.",
  "review.ply": "After turn {ply} of {total}. Stones: Dark {dark}, Light {light}.",
  "review.chances": "Chances, by estimate: Dark {dark}, Light {light}.",
  "review.done": "The review is finished.",
  "review.start": "The starting position.",
  "review.played": "Turn {number}: {side} played {turn}.",
  "review.mistake": "That was a mistake.",
  "review.blunder": "That was a blunder.",
  "review.mistake.short": "Mistake by {side}",
  "review.blunder.short": "Blunder by {side}",
  "review.mistakes": "Mistakes",
  "review.blunders": "Blunders",
  "review.try": "Try other turns",
  "review.play-on": "Play on from here",
  "review.keep": "Keep as a study",
  "own-puzzle": "Puzzle",
  "review.why": "Show why",
  "review.by": "{side} played {turn}.",
  "review.by-you": "You played {turn}.",
  "review.better": "Better: {turn}.",
  "review.better.hint": "Better: {hint}",
  "review.better.stones": {
    one: "Better by {count} stone: {turn}.",
    other: "Better by {count} stones: {turn}.",
  },
  "review.keeps.win": "Better: {turn} keeps the win.",
  "review.keeps.draw": "Better: {turn} keeps the draw.",
  "review.mistake.yours": "Your mistake",
  "review.blunder.yours": "Your blunder",
  "review.fall": "{from} → {to}",
  "review.stones": { one: "costs {count} stone", other: "costs {count} stones" },
  "review.own": {
    one: "You have one turn to learn from: press Next mistake.",
    other: "You have {count} turns to learn from: press Next mistake.",
  },
  "review.blameless": "The computer found no serious mistake of yours.",
  "review.no-chance":
    "Your opponent began with a win, and the computer found no turn that let it go.",
  "review.strays": {
    one: "One of your stones was placed loosely.",
    other: "{count} of your stones were placed loosely.",
  },
  "review.habit.light":
    "Next time place one beside the centre, then fill the edge, but not the corners.",
  "review.habit.dark":
    "Next time fill the four squares beside the centre, then the edge, but not the corners.",
  "review.course": "Learn to place",

  "analysis.title": "Analysis",
  "analysis.to-play": "{side} to play.",
  "analysis.wrong-turn": "The link has a turn that cannot be played, so the line stops before it.",
  "analysis.back": "Back to the review",
  "analysis.edit": "Edit the position",
  "analysis.lines": "Best lines",
  "analysis.pairs": "Best pairs",
  "analysis.legend": "What a stone there leads to",
  "analysis.first": "Each square shows its best pair, and how many pairs with it keep that result.",
  "analysis.lost": "Every pair loses against best play.",
  "analysis.second": "Each square now shows the result of the second stone, with {square}.",

  "editor.title": "Set up a position",
  "editor.intro": "Pick a square to add a stone, and again to remove it.",
  "editor.brush": "Stone to add",
  "editor.clear": "Clear",
  "editor.analyse": "Analyse",
  "editor.over": "There is nothing left to play in this position.",
  "editor.side": "To play",
  "editor.phase": "Phase",
  "editor.moving": "Moving",
  "editor.placing": "Placing",
  "editor.size": "Board",
  "editor.variant": "Rules",
  "editor.ending": "When captures stop",
  "editor.text": "Position as text",
  "editor.games": "To review a whole game, open or import it in",

  "exercise.waiting": "One moment…",
  "exercise.marked": "Marked: {squares}.",

  "value.win": "win",
  "value.draw": "draw",
  "value.loss": "loss",
  "grade.win": "clear win",
  "grade.narrow-win": "narrow win",
  "grade.draw": "draw",
  "grade.loss": "loss",

  "exact.win-draw": "This turned a win into a draw.",
  "exact.win-loss": "This turned a win into a loss.",
  "exact.draw-loss": "This turned a draw into a loss.",

  "theme.capture": "Captures",
  "theme.capture.text": "Trap a stone between two of yours.",
  "theme.chain": "Chains",
  "theme.chain.text": "One stone captures again and again.",
  "theme.double": "Several at once",
  "theme.double.text": "One step captures more than one stone.",
  "theme.quiet": "Quiet turns",
  "theme.quiet.text": "The first turn captures nothing, and prepares everything.",
  "theme.sacrifice": "Sacrifices",
  "theme.sacrifice.text": "Give a stone up to capture more.",
  "theme.placing": "Placing",
  "theme.placing.text": "Few pairs of squares keep the result. The answers are exact.",
  "theme.defence": "Defence",
  "theme.defence.text": "A stone is in danger, and one turn saves everything.",
  "theme.wall": "Walls",
  "theme.wall.text": "Close your own wall, or strike before the other is closed.",
  "theme.count": "The count",
  "theme.count.text": "The last turns before the stones are counted.",

  "standing.unrated": "A first try without a hint counts toward your puzzle rating.",
  "standing.provisional": "It is still provisional.",
  "standing.rating": "Your puzzle rating is {rating}.",
  "standing.change": "Your puzzle rating is {rating} ({change}).",
  "standing.streak": { one: "Daily streak: one day.", other: "Daily streak: {count} days." },

  "result.labels": "This puzzle is rated {rating}. {themes}.",
  "result.share": "Share the result",
  "result.copied": "The result is copied.",
  "result.first-try": "Seega puzzle {number}: solved at the first try.",
  "result.solved": "Seega puzzle {number}: solved.",

  "mine.title": "My mistakes",
  "mine.waiting": "My mistakes: {waiting}",
  "mine.intro":
    "Review a game that you have played, and your mistakes in it come back here as puzzles.",
  "mine.finished": "You have mended them all.",

  "again.task": "You are {side}. In the game, {turn} went wrong. Find a turn that holds.",
  "again.holds": "Yes, that holds.",
  "again.keeps.win": "Yes, that keeps the win.",
  "again.keeps.draw": "Yes, that keeps the draw.",
  "again.fails": "That does not hold.",
  "again.missed": "That passes up a better capture. Look for it.",

  "why.title": "What follows",
  "drills.intro":
    "The result of each position is known exactly. Getting it against the Sphinx is up to you.",
  "drills.all": "All drills",
  "drill.open": "{kind}: {grade}",
  "drill.done": "{kind}: {grade}, done",
  "drill.grade.1": "clear",
  "drill.grade.2": "fairly clear",
  "drill.grade.3": "tricky",
  "drill.grade.4": "hard",
  "drill.grade.5": "narrow",
  "drill.convert": "Convert the win",
  "drill.convert.text": "The board is full, and you have a win. Play it out.",
  "drill.convert.task": "You are {side}, and began with a win. Beat the Sphinx.",
  "drill.convert.wrong": "The win is gone.",
  "drill.hold": "Hold the draw",
  "drill.hold.text": "The board is full, and drawn with best play. Do not lose it.",
  "drill.hold.task": "You are {side}, and began with a draw. Do not lose to the Sphinx.",
  "drill.hold.wrong": "The draw is gone.",
  "drill.keep": "Keep the win",
  "drill.keep.text":
    "Place against the Sphinx, which never errs here. The last drill is the whole of placing.",
  "drill.keep.task": "You are Light, and you can win. Keep the win until placing ends.",
  "drill.keep.right": "However the last stones go, you have a won board.",
  "drill.conceded": "The Sphinx gives up. You win.",
  "drill.held": "The Sphinx offers a draw. You have held it.",

  "course.light-gate.title": "Light: one gate",
  "course.light-gate.task":
    "You are Light. The four squares beside the centre are the gates, and you need one. Then place on the edge, but not in a corner.",
  "course.light-gate.right": "With a gate, the first move is yours.",
  "course.light-gate.wrong": "You took no gate.",
  "course.light-gate.idea":
    "The first move is a step from a gate into the centre. Without a gate Light is blocked, and Dark moves first.",
  "course.light-edge.title": "Light: the edge",
  "course.light-edge.task":
    "You are Light, and have your gate. Keep the win for two turns: fill the edge, but leave the corners.",
  "course.light-edge.right": "You keep the win.",
  "course.light-edge.idea":
    "A stone on the edge helps to capture the stone in front of it, and can itself be captured only along the edge.",
  "course.dark-gates.title": "Dark: every gate",
  "course.dark-gates.task":
    "You are Dark, and Light has left the gates open. Place on every gate that is free, and then on the edge.",
  "course.dark-gates.right": "Light is blocked, and you move first.",
  "course.dark-gates.wrong": "You left a gate open.",
  "course.dark-gates.idea":
    "With all four gates, Dark blocks Light and moves first. Nothing else helps Dark as much.",
  "course.dark-edge.title": "Dark: the edge",
  "course.dark-edge.task":
    "You are Dark, with all four gates. Keep the win for two turns: fill the edge before Light does, and leave the corners.",
  "course.dark-edge.right": "You keep the win.",
  "course.dark-edge.idea":
    "A corner is safe, but a stone there is far from the first fight. When the edge runs out, work out the first moves before you place.",
  "course.first.title": "The first capture",
  "course.first.task":
    "You are Light. Your first move can capture a dark gate that has your stone behind it. Set that up, and keep the win for two turns.",
  "course.first.right": "The trap is set.",
  "course.first.idea":
    "Look at the answer too: the gate that you leave is empty, and Dark may step into it and capture. Your other stone must allow for that.",
  "course.chain.title": "Setting up a chain",
  "course.chain.task":
    "You are Light. Make a quiet step first, so that a chain follows. Win two stones within two turns.",
  "course.chain.right": "The quiet step put a stone behind your victim.",
  "course.chain.idea":
    "Every capture empties a square. Ask what your stone could capture by stepping into it, and which stone of yours is missing for that.",
  "course.no-chain.title": "Avoiding a chain",
  "course.no-chain.task":
    "You are Light, and Dark has a chain in the air. Play two turns and lose no stone to the replies.",
  "course.no-chain.right": "No first capture, so no chain.",
  "course.no-chain.idea":
    "Before each step, look at every empty square that Dark can reach, and at the one that you are about to leave.",
  "course.wall.title": "Building a wall",
  "course.wall.task":
    "You are Light, and lead by a stone. Within two turns, close a wall that cannot be broken, and lose no stone.",
  "course.wall.right": "Now you can wait behind it for the count.",
  "course.wall.idea":
    "A wall holds if none of its stones can be trapped, and you have a spare step behind it. Build one when you lead.",
  "course.breach.title": "Breaking a wall",
  "course.breach.task":
    "You are Dark, a stone behind, and Light’s wall is nearly closed. Win a stone within two turns.",
  "course.breach.right": "You struck in time, and the game is level.",
  "course.breach.idea":
    "A closed wall stays closed. Step into its gap while there is one: from inside, you can trap its stones.",
  "course.count.title": "Playing for the count",
  "course.count.task":
    "You are Light, and lead by 11 to 10. Play two more turns and lose no stone: then the stones are counted.",
  "course.count.right": "One stone more is enough to win the count.",
  "course.count.idea":
    "Any capture starts the 40 turns again. When you lead, keep a safe step in hand; when you trail, force a capture in time.",
  "course.end": "What to remember",
  "course.again": "Go through it again",
  "course.gates": "Placing decides most games. The gates are the four squares beside the centre.",
  "course.evidence":
    "This advice was tested against the solution of the 5×5 game. It wins most games against careless placing, though it is not perfect play.",

  "solved.title": "Seega is solved",
  "solved.result":
    "On the 5×5 board we know how the game ends if neither side makes a mistake. It depends on the rules.",
  "solved.best": "Best play",
  "solved.first": "Moves first",
  "solved.try": "Place stones for both sides:",
  "solved.try.standard":
    "Light wins after each of Dark’s 276 first turns, but the win is easy to lose. After Dark’s strongest first turn only 41 of Light’s 231 pairs keep it, and later there is often just one.",
  "solved.try.egyptian":
    "The first four stones have fixed places. Then 69 of Dark’s 190 pairs hold the draw, and the rest lose.",
  "solved.try.kharbga":
    "One of Dark’s first two stones goes beside the centre. Dark can win after each of those 86 pairs.",
  "solved.difference": "Which rule makes the difference?",
  "solved.difference.text":
    "In the Egyptian game it is the centre. Let a stone there be captured, change nothing else, and Light’s win becomes a draw. It is not the fixed opening: by the standard rules, Light wins after that too.",
  "solved.difference.kharbga":
    "In Kharbga Dark moves first. That change alone would give Dark the standard game too. But Kharbga’s other rules are also enough: Dark would win by them even if Light moved first.",
  "solved.meaning": "Is it still worth playing?",
  "solved.meaning.text":
    "Yes. Nobody can learn the solution by heart, and one loose pair of stones can change the result. For an even contest, play a match with the colours swapped, or use a quick start, whose board is an exact draw.",
  "solved.placing": "Placing decides",
  "solved.placing.text":
    "Placing ends in a full board. This is how all the possible ones end with best play. The side that moves first wins most of them, since the first move often captures.",
  "solved.how": "How we know",
  "solved.how.text":
    "A computer worked out every position of the moving phase, backward from the end of the game. Its tables take 27 GB for each set of rules. This page carries only the result of each full board, and works out placing from those, exactly, on your device.",
  "solved.limits": "What is not solved",
  "solved.limits.text":
    "The results hold when the stones are counted after 40 turns without a capture. The larger boards are not solved, nor are games in which a stall is a draw. Once the stones move, the board above gives a result only where it can prove one, and otherwise an estimate.",
  "solved.puzzles": "Placing puzzles",

  "maxim.light": "As Light, place on one gate, and then on the edge, but not in a corner.",
  "maxim.dark": "As Dark, place on every free gate, and then on the edge, but not in a corner.",
  "maxim.myths":
    "Corners, pairs and walls look safe, but placing for them does not win more games.",
};
