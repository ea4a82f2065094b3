// A small solved cave of each game.
import { parseGenerator } from '../../dist/api/index.js';

const TEXTS = {
  boulderdash: `@cave {
  Name=Zoë <b>
  DiamondsRequired=2
  CaveTime=60 50 40 30 20
}
start { size_x 8  size_y 5  map {
  |WWWWWWWW|
  |WP.d.r.W|
  |Www.dw.W|
  |W  r..XW|
  |WWWWWWWW|
} }`,
  chips: `@game chips
@cave {
  Time=30
}
start { size_x 9  size_y 4
  legend {
    "W" WALL
    "P" CHIP
    "d" IC_CHIP
    "H" SOCKET
    "X" EXIT
    "b" BLOCK+GRAVEL
    "." FLOOR
  }
  map {
  |WWWWWWWWW|
  |WP.d.dHXW|
  |W.b...WWW|
  |WWWWWWWWW|
} }`,
  kouriku: `@game kouriku
start { size_x 9  size_y 4
  legend {
    "b" BLOCK
    "c" CRYSTAL+STICKY
  }
  map {
  |#########|
  |#@b....E#|
  |#.c.....#|
  |#########|
} }`,
};

export type GameName = keyof typeof TEXTS;
export const GAME_NAMES = Object.keys(TEXTS) as GameName[];

export const draft = (game: GameName) => parseGenerator(TEXTS[game]).draw(1);

export function solved(game: GameName) {
  const result = draft(game).solve();
  if (result.verdict !== 'won') throw new Error(result.reason);
  return result.cave;
}
