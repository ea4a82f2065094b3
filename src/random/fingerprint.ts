const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** FNV-1a, unsigned, over whole numbers or a text's UTF-16 code units. */
export function fingerprint(values: string | ArrayLike<number>): number {
  let hash = FNV_OFFSET;
  for (let i = 0; i < values.length; i++) {
    hash = Math.imul(hash ^ (typeof values === 'string' ? values.charCodeAt(i) : values[i]), FNV_PRIME);
  }
  return hash >>> 0;
}
