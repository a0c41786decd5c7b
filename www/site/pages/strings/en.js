export default {
  "history.intro":
    "Seega needs nothing that the ground does not provide: hollows scooped in sand or cut in stone, and two kinds of pebble. It has been documented since the nineteenth century.",
  "history.recorded": "What is recorded",
  "history.lane":
    "In 1836 Lane described it in Egypt, on boards of 5×5, 7×7 and 9×9, called khamsawee, sebawee and tisawee. The first stones went on prescribed squares and the rest two by two, with the centre left empty. A stone was captured by flanking it, and whoever captured them all won.",
  "history.davies": "In 1925 Davies recorded it in Sudan, on the 5×5 board.",
  "history.variants":
    "Our Egyptian variant follows Lane. Our Kharbga follows the rules that the Kharbga Game Network gives for Tunisia, without their exchange of two stones for one.",
  "history.legend": "What is legend",
  "history.pharaohs":
    "Seega is often said to come from the pharaohs. That is legend. A board cut on an old monument cannot be dated by the monument: anyone who sat there in the centuries since could have cut it.",
  "history.ours": "How our standard rules differ from Lane’s",
  "history.free": "No squares are prescribed for the first stones.",
  "history.changed":
    "The centre is safe, a chain of captures may stop, and a blocked player is owed an opening, not a sacrifice.",
  "history.added":
    "Light moves first, and the stones are counted after 40 turns without a capture. His passage says neither.",
  "history.sources": "Sources",
  "history.caveat":
    "We know Lane and Davies through their summaries in the Ludii game database, and Lane’s passage as a later rulebook quotes it. We have not opened the originals, nor seen his figure.",

  "print.print": "Print",
  "print.board": "An empty board of {size}, with its centre marked",
  "print.stones": "Dark and Light each need {stones} stones. Coins or beans will do.",
  "print.place":
    "Dark begins. In turn, place two stones on any empty squares but the centre. Nothing is captured yet.",
  "print.first": "Light moves first.",
  "print.move": "Step one stone up, down, left or right to an empty square. You may not pass.",
  "print.capture":
    "Capture an enemy stone by stepping so that it lies between that stone and another of yours, in a row or column. Stepping between two enemies is safe.",
  "print.centre": "So is the centre.",
  "print.chain": "A stone that has captured may step again, as long as each step captures.",
  "print.blocked":
    "A player with no step is skipped. The other’s extra turn must open a way, if any turn can.",
  "print.win":
    "Capture every enemy stone to win. After {limit} turns in a row without a capture, whoever has more stones wins; with equal stones it is a draw.",
};
