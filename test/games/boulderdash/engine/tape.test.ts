import { expect, test } from 'vitest';
import { Tape } from '../../../../src/games/boulderdash/engine/tape.js';
import { MersenneTwister } from '../../../../src/random/mersenne-twister.js';

test("the tape gives its generator's outputs, however far it is wound on and back", () => {
  // Far enough for the start of the tape to be dropped, twice.
  const far = 7_000_000;
  const generator = new MersenneTwister(7);
  const outputs = new Uint32Array(far + 1).map(() => generator.raw());
  const tape = new Tape(7);
  const places = [0, 255, 256, 1, 2 ** 22 - 1, 2 ** 22, 2 ** 21, far, far - 1, 2 ** 22, 2 ** 22 - 1, 0, 700];
  expect(places.map((place) => tape.at(place) >>> 0)).toEqual(places.map((place) => outputs[place]));
});
