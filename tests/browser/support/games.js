// Positions and whole games for the tests to play.

/** Dark takes c4 with b3xc3, and may go on to take b2 and d2 with c2. */
export const CHAIN = "2x2/2o2/1x3/xo1ox/4o x 0";

/** After a3-a4 Light is blocked, and the stone on e1 cannot make the opening. */
export const BLOCK = "ox3/1x3/x4/5/4x x 3";

/** Dark wins with d1xd2. */
export const LAST_STONE = "5/5/5/1xo2/3x1 x 0";

/** Dark goes out and comes back with b3xc3xb3. */
export const ROUND_TRIP = "1xx2/1oo2/1x3/5/4o x 0";

/** Light is blocked, and no turn can make an opening. */
export const SEALED = "oxx2/xx3/x4/5/4x x 0";

/** Dark leads 6 to 3 behind a wall, nine turns after the last capture. It can shuffle a1-a2 and back. */
export const WALL = "1x2o/1x3/1x2o/1x1o1/xx3 x 9";

/** Each game has a chain, a chain stopped early and a skip. */
export const WON_BY_CAPTURE = {
  turns: `c2,d2 a3,b1 d4,e3 c1,e2 a4,b3 c4,d5 a5,d1 d3,e1 a1,e5 a2,b2 c5,e4 b4,b5 d3xc3xd3 e4xd4
    c1xc2xc1 d4-d3 d5-d4 d3-d2 d4xe4 e5-d5 c1xc2 d5-e5 c4-c3 c5xc4 b5xc5 e5-d5 e4xe5 a5-b5 c3-b3
    b5-b4 c5xb5xa5 b1-c1 a1-b1 a2xa1`.split(/\s+/),
  position: "o3o/5/oo3/1oo1o/o1o1o x 0",
};

export const WON_ON_COUNT = {
  turns: `c1,e1 c2,d2 b5,d5 a2,b4 c5,e5 a5,b2 a3,a4 e2,e4 b1,e3 a1,b3 c4,d3 d1,d4 c2-c3 c1-c2 d1xc1
    e1xd1 e2xe1xe2xd2 e4-e3 e5xe4 a1-b1 e4-e5 e3-e4 c4-d4 c1-c2 d4-d3 c2-c1 d5-d4 b1-a1 e5-d5 d2-c2
    d3-d2 e4-e3 d4-e4 a1-b1 d2-d1 a2-a1 a3-a2 e3-e2 d5-e5 c3-c4 e5-d5 c4-d4 a4-a3 c2-d2 e4-e3 d4-d3
    d5-d4 d2-c2 c5-c4 c2-c3 d4-d5 c3-c2 c4-c5 b4-a4 d5-d4 d3-d2 d4-d5 d2-d3 c5-c4`.split(/\s+/),
  position: "ox1x1/o1x2/xo1ox/xoo1o/ooox1 o 40",
};
