import { amiga } from '../../../../../src/games/boulderdash/formats/amiga/amiga.js';

export const latin1 = (text: string) => Uint8Array.from(Buffer.from(text, 'latin1'));
export const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString('latin1');
export const read = (text: string) => amiga.read(latin1(text), 'a.bdash');

export const MAPS = 'Maps("sssssss" "sSgdgXs" "sssssss", "ssssssss" "sSggdgXs" "ssssssss")';
export const LEVEL = 'Level(DiaReq(1), Time(60))';

export function game(cave = `${MAPS}, ${LEVEL}`, kind = 'Cave') {
  return `BoulderGame(GameName("Set"), ${kind}(Name("One"), ${cave}))`;
}
