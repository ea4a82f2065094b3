// Between a BDCFF file and the editor. A cave whose text is unchanged gets its own bytes back, wherever it now stands.

import { decodeCharacters, unpadded } from '../../../text/decode.js';
import { encodeCharactersLike } from '../../../text/encode.js';
import { lineStartsOf } from '../../../text/reading.js';
import type { Codec } from '../../workbench.js';
import { decodeLines, lineEndsOf } from '../formats/decode.js';
import { spansOf } from './excerpt.js';

export const codec: Codec = { decode: (bytes) => decodeLines(bytes).text, encode };

function encode(original: Uint8Array, text: string): Uint8Array {
  const padded = decodeCharacters(original).text;
  const typed = unpadded(padded);
  const before = codec.decode(original);
  const ends = [...typed.matchAll(lineEndsOf(typed))];
  const usualEnd = ends[0]?.[0] ?? '\n';
  const typedStarts = [0, ...ends.map((end) => end.index + end[0].length)];
  const typedOffsets = new Map(lineStartsOf(before).map((offset, line) => [offset, typedStarts[line]]));
  const asTyped = (cuts: readonly number[]): Map<string, string> =>
    new Map(
      cuts.map((cut, at) => [
        before.slice(cut, cuts[at + 1]),
        typed.slice(typedOffsets.get(cut), typedOffsets.get(cuts[at + 1])),
      ]),
    );
  const [blocks, lines] = [asTyped(cutsOf(before)), asTyped(lineStartsOf(before))];
  const cuts = cutsOf(text);
  const pieces = cuts.map((cut, at) => {
    const block = text.slice(cut, cuts[at + 1]);
    return blocks.get(block) ?? block.replace(/[^\n]*\n/g, (line) => lines.get(line) ?? line.slice(0, -1) + usualEnd);
  });
  return encodeCharactersLike(original, pieces.join('') + padded.slice(typed.length));
}

/** Where each cave, and each stretch between two, starts. */
function cutsOf(text: string): number[] {
  const cuts = [0, ...spansOf(text).flatMap(({ from, to }) => [from, to])];
  return [...new Set(cuts)].filter((cut) => cut < text.length);
}
