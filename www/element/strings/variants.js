// The English that only a game in a variant needs. The site loads it late.

export default {
  "variant.standard": "Standard",
  "variant.egyptian": "Egyptian",
  "variant.kharbga": "Kharbga",
  "square.place": "place here",
  "square.sacrifice": "can be given up",
  "status.bound.egyptian": "The first stones have fixed places: put yours on the dots.",
  "status.bound.kharbga": "The second stone must go beside the centre, on a dot.",
  "status.gate": "Place two stones, at least one of them beside the centre.",
  "status.first-move-frees": "{side} moves first: step into the centre, and leave {other} a step.",
  "status.forced-chain": "Capture again: a chain must go on while it can.",
  "status.owes-nothing": "{side} plays again, and any turn will do.",
  "status.sacrifice": "Pick a marked stone to give it up.",
  "status.sacrifices": "{side} must give up a stone.",
  "status.choices": "Marked: {squares}.",
  "turn.sacrificed": "{side} gave up {sacrificed}.",
  "gist.sacrificed": "{side} gave up a stone.",
  "reason.no-first-move": "{loser} has no first move that leaves the opponent a step.",
  "error.fixed-first-stones":
    "The first stones have fixed places: mid top and bottom, then mid left and right.",
  "error.gate-owed": "One of the first two stones must go beside the centre.",
  "error.first-move-blocks": "The first move must leave your opponent a step.",
  "error.chain-must-go-on": "A chain must go on while its stone can capture.",
  "error.sacrifice-owed":
    "Your opponent is blocked: give up a stone of yours that touches one of theirs.",
  "error.no-sacrifice": "A stone is given up only by the Egyptian rules, to a blocked opponent.",
};
