// A small, greedy PowerPacker cruncher.

/** `used` gains the kinds of token that were written. */
export function crunch(text: Uint8Array, widths = [9, 10, 12, 13], used = new Set<string>()) {
  const input = text.toReversed();
  const bits: number[] = [];
  const put = (value: number, width: number) => {
    for (let bit = width - 1; bit >= 0; bit--) bits.push((value >> bit) & 1);
  };
  const putSum = (sum: number, width: number) => {
    const full = 2 ** width - 1;
    for (let left = sum; left >= 0; left -= full) put(Math.min(left, full), width);
  };
  let literals: number[] = [];
  const putLiterals = () => {
    put(Number(literals.length === 0), 1);
    used.add(literals.length > 3 ? 'many literals' : `${literals.length} literals`);
    if (literals.length > 0) putSum(literals.length - 1, 2);
    for (const byte of literals) put(byte, 8);
    literals = [];
  };
  for (let at = 0; at < input.length; ) {
    const { length, distance } = longestMatch(input, at, widths);
    if (length === 0) {
      literals.push(input[at++]);
      continue;
    }
    putLiterals();
    const matchClass = Math.min(length - 2, 3);
    const isNear = matchClass === 3 && distance <= 128;
    put(matchClass, 2);
    if (matchClass === 3) put(Number(!isNear), 1);
    put(distance - 1, isNear ? 7 : widths[matchClass]);
    if (matchClass === 3) putSum(length - 5, 3);
    used.add(
      matchClass < 3 ? `match of ${length}` : `${length < 12 ? 'long' : 'longer'} ${isNear ? 'near' : 'far'} match`,
    );
    at += length;
  }
  if (literals.length > 0) putLiterals();
  const unused = -bits.length & 31;
  const data = new Uint8Array((unused + bits.length) / 8);
  bits.forEach((bit, index) => {
    data[(unused + index) >> 3] |= bit << ((unused + index) & 7);
  });
  const size = [text.length >> 16, text.length >> 8, text.length];
  return Uint8Array.from([...Buffer.from('PP20'), ...widths, ...data.reverse(), ...size, unused]);
}

/** Leaves the last byte to be a literal, as PowerPacker's own files do. */
function longestMatch(input: Uint8Array, at: number, widths: number[]) {
  let best = { length: 0, distance: 0 };
  for (let distance = 1; distance <= at; distance++) {
    let length = 0;
    while (at + length < input.length - 1 && input[at + length] === input[at + length - distance]) length++;
    if (length > Math.max(1, best.length) && distance <= 2 ** widths[Math.min(length - 2, 3)])
      best = { length, distance };
  }
  return best;
}
