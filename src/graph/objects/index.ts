// The object commands of BDCFF, for any game and any host grammar.
//
//   const { command, faults } = readObject(syntax, reader);  // `syntax` comes from the rule ObjectCommand
//   const plain = resolveObject(command, (value, role) => …, (element) => …);
//   paintObject(surface, plain, level);
//
// The `WordReader` says which words are numbers and which are elements, so a `$name` can be either. The `Surface`
// says what lies beyond the edges and where the seed -1 comes from.
export { type NumberRole, type ObjectCommand, objectText, resolveObject } from './command.js';
export { mazeRooms } from './maze.js';
export { cellsWalked, oversizeFault, paintObject } from './paint.js';
export { type FillPair, pickElement } from './random-fill.js';
export { type ObjectSyntax, type ObjectWord, readObject, type WordReader } from './read.js';
export { HOST_SEED, type Surface, seedAt } from './surface.js';
