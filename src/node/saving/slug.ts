const MAX_SLUG_LENGTH = 40;

/** Only what every file system and every link takes as it is. */
export function slug(name: string): string {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const words = plain.slice(0, MAX_SLUG_LENGTH).match(/[a-z0-9]+/g);
  return words?.join('-') ?? 'cave';
}
