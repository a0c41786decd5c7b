// The English for a position, record, link or attribute that is wrong. The site loads it late.

export default {
  "error.position-format":
    "A position is its rows, the side to play, then “place” or a count: 5/5/5/5/5 x place.",
  "error.position-size": "A position needs 5, 7 or 9 rows.",
  "error.position-row": "A row of the position does not fit the board.",
  "error.position-too-many-stones": "One side has more stones than it starts with.",
  "error.position-centre": "No stone can be on the centre while placing.",
  "error.position-counts": "The numbers of stones do not fit the side to play.",
  "error.position-clock": "The count of turns without a capture is out of range.",
  "error.position-empty": "The position has no stones to move.",
  "error.record-too-large": "The record is larger than 1 MB.",
  "error.record-empty": "There is no game in that text.",
  "error.record-too-deep": "Side lines may lie at most 50 deep.",
  "error.record-encoding":
    "The file is not Unicode. Open it in a text editor, and save it as UTF-8.",
  "error.record-variant":
    "The variant “{name}” is not played here. The known ones are standard, egyptian and kharbga.",
  "error.record-syntax": "Line {line}: check the brackets, braces and quotes.",
  "error.record-turn-missing":
    "Line {line}: number {found} comes where {expected} is due. Add the missing turn, or correct the numbers.",
  "error.record-turn-repeated":
    "Line {line}: number {found} comes where {expected} is due. Take out the extra turn, or correct the numbers.",
  "error.record-blank-line":
    "Line {line}: a second game may begin after the blank line. Open it alone, or take the blank line out.",
  "error.record-semicolon":
    "Line {line}: the turn after the semicolon may be a comment. Put it in braces if so, or else take the semicolon out.",
  "error.record-tag": "The tag {name} is missing, misplaced or wrong.",
  "error.record-result": "The record’s result does not match its turns.",
  "error.record-early-count": "The record ends with a count, but stones are still being placed.",
  "error.record-several-games": "The text holds several games. Open one at a time.",
  "error.link-damaged": "The link is damaged or cut short. Ask for it again.",
  "error.link-newer": "The link was made by a newer version. Reload and try again.",
  "error.in-turn": "Turn {number} ({turn}):",
  "error.in-attribute": "The attribute {name} is wrong.",
  "error.bad-attribute": "“{value}” is not among its values: {allowed}.",
  "error.bad-clock": "Give minutes, then seconds added each turn: 5+3.",
  "error.bad-ply": "Give a number of turns, such as 12.",
};
