// Byte-pair compression: a rule makes a byte that the data does not use stand for two others.

/** Throws, naming a place in the bytes at hand. */
export type Fail = (offset: number, problem: string) => never;

export interface Expanded {
  readonly data: Uint8Array;
  /** For each byte of `data`, the offset of the compressed byte that it came from. */
  readonly origins: Uint32Array;
  /** How many compressed bytes were read. */
  readonly length: number;
}

const BYTE_VALUES = 256;
/** The number of rules and the length of the body. */
const HEADER_BYTES = 4;
const RULE_BYTES = 3;
/** More than twice any real level. Rules can double each other, so a few of them could fill any memory. */
const MAX_EXPANDED_BYTES = 4096;

/** By pair, and all zero between calls. */
const counts = new Uint16Array(BYTE_VALUES * BYTE_VALUES);

/** Replaces the commonest pair, again and again, while that saves more than its rule costs. */
export function compress(data: Uint8Array): Uint8Array {
  const used = new Uint8Array(BYTE_VALUES);
  for (let at = 0; at < data.length; at++) used[data[at]] = 1;
  const rules: number[] = [];
  let body: Uint8Array = data.slice();
  for (let key = used.indexOf(0); key >= 0; key = used.indexOf(0, key + 1)) {
    const pair = commonestPair(body);
    if (pair === undefined) break;
    const left = pair >> 8;
    const right = pair & 0xff;
    rules.push(key, left, right);
    body = replacePair(body, left, right, key);
  }
  const bytes = new Uint8Array(HEADER_BYTES + rules.length + body.length);
  const view = new DataView(bytes.buffer);
  view.setUint16(0, rules.length / RULE_BYTES, true);
  view.setUint16(2, body.length, true);
  bytes.set(rules, HEADER_BYTES);
  bytes.set(body, HEADER_BYTES + rules.length);
  return bytes;
}

function commonestPair(body: Uint8Array): number | undefined {
  let best: number | undefined;
  let most = RULE_BYTES;
  let counted = -1;
  for (let at = 1; at < body.length; at++) {
    const pair = (body[at - 1] << 8) | body[at];
    // In a run of one byte, only every other pair can be replaced.
    if (pair === counted) {
      counted = -1;
      continue;
    }
    counted = pair;
    if (++counts[pair] > most) {
      best = pair;
      most = counts[pair];
    }
  }
  for (let at = 1; at < body.length; at++) counts[(body[at - 1] << 8) | body[at]] = 0;
  return best;
}

/** In place. */
function replacePair(body: Uint8Array, left: number, right: number, key: number): Uint8Array {
  let length = 0;
  for (let at = 0; at < body.length; at++) {
    const matches = body[at] === left && at + 1 < body.length && body[at + 1] === right;
    body[length++] = matches ? key : body[at];
    if (matches) at++;
  }
  return body.subarray(0, length);
}

export function expand(bytes: Uint8Array, fail: Fail): Expanded {
  if (bytes.length < HEADER_BYTES) fail(bytes.length, 'the data ends within its header');
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const bodyStart = HEADER_BYTES + RULE_BYTES * view.getUint16(0, true);
  const length = bodyStart + view.getUint16(2, true);
  if (bytes.length < length) fail(bytes.length, `the data ends after ${bytes.length} of its ${length} bytes`);
  const tooLong = `the data expands to more than the ${MAX_EXPANDED_BYTES} bytes that a level may have`;

  const meanings = Array.from({ length: BYTE_VALUES }, (_, byte) => [byte]);
  for (let at = HEADER_BYTES; at < bodyStart; at += RULE_BYTES) {
    const meaning = meanings[bytes[at + 1]].concat(meanings[bytes[at + 2]]);
    if (meaning.length > MAX_EXPANDED_BYTES) fail(at, tooLong);
    meanings[bytes[at]] = meaning;
  }

  const data = new Uint8Array(MAX_EXPANDED_BYTES);
  const origins = new Uint32Array(MAX_EXPANDED_BYTES);
  let size = 0;
  for (let at = bodyStart; at < length; at++) {
    const meaning = meanings[bytes[at]];
    if (size + meaning.length > MAX_EXPANDED_BYTES) fail(at, tooLong);
    for (let index = 0; index < meaning.length; index++) {
      origins[size] = at;
      data[size++] = meaning[index];
    }
  }
  return { data: data.subarray(0, size), origins: origins.subarray(0, size), length };
}
