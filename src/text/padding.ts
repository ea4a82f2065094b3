/** DOS editors end a file with Ctrl-Z, and old transfers pad it with that or with NULs. */
export const PADDING = '\x1a\0';

export function unpadded(text: string): string {
  let end = text.length;
  while (end > 0 && PADDING.includes(text[end - 1])) end--;
  return text.slice(0, end);
}
