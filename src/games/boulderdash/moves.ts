// The notations for a player's inputs. Moves are held as one `Input` byte per frame.
import { InputError } from '../../diagnostics/diagnostics.js';
import { LIMITS, overLimit } from '../../diagnostics/limits.js';
import { Direction, Input } from './input.js';

/** By `Direction`. */
const LETTERS = ['u', 'ur', 'r', 'dr', 'd', 'dl', 'l', 'ul', ''];

/** Of the directions that a word spells, the first in this list counts. */
const PRECEDENCE = [
  Direction.UpRight,
  Direction.DownRight,
  Direction.DownLeft,
  Direction.UpLeft,
  Direction.Up,
  Direction.Down,
  Direction.Left,
  Direction.Right,
];

/** Reads a replay's notation, `.14 r3 UR d2`, in which each word is one input. Throws an `InputError` if it is endless. */
export function parseMoves(text: string): Uint8Array {
  return expand(text.match(/\S+/g) ?? []);
}

/** Reads a demo's notation, `.30uLcurr7`: each letter is a move, and `c` joins two. The marks `t` and `f` take no frame. */
export function parseDemoMoves(text: string): Uint8Array {
  return expand(text.match(/(?:[cC][udlrUDLR]{2}|[.udlrUDLRFk])\d*/g) ?? []);
}

/** Writes a replay's notation. */
export function makeMoves(moves: ArrayLike<number>): string {
  const words: string[] = [];
  for (let first = 0, next = 1; first < moves.length; first = next++) {
    while (moves[next] === moves[first]) next++;
    words.push(wordOf(moves[first]) + (next - first > 1 ? next - first : ''));
  }
  return words.join(' ');
}

function wordOf(input: number): string {
  const letters = LETTERS[input & Input.DirectionMask];
  const word = input & Input.Fire ? letters.toUpperCase() || 'F' : letters;
  return input & Input.Suicide ? `${word}k` : word || '.';
}

function inputOf(word: string): number {
  const lower = word.toLowerCase();
  const direction = PRECEDENCE.find(
    (each) => lower.includes(LETTERS[each][0]) && lower.includes(LETTERS[each].slice(1)),
  );
  return (
    (direction ?? Direction.None) | (/[UDLRF]/.test(word) ? Input.Fire : 0) | (word.includes('k') ? Input.Suicide : 0)
  );
}

function expand(words: readonly string[]): Uint8Array {
  const { most } = LIMITS.replayFrames;
  if (words.length > most) throw new InputError([overLimit('replayFrames')]);
  const counts = words.map((word) => Number(/\d+/.exec(word)?.[0] ?? 1));
  const frames = counts.reduce((sum, count) => sum + count, 0);
  if (frames > most) throw new InputError([overLimit('replayFrames')]);
  const moves = new Uint8Array(frames);
  let frame = 0;
  words.forEach((word, index) => {
    moves.fill(inputOf(word), frame, frame + counts[index]);
    frame += counts[index];
  });
  return moves;
}
