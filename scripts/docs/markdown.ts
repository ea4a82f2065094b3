import { readdirSync } from 'node:fs';

export const ALL_PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** A fenced block. Its fence may name a file after the language, as in "cave mine.cave". */
export interface Example {
  readonly language: string;
  readonly file: string | undefined;
  readonly text: string;
}

export function examplesIn(page: string): Example[] {
  const blocks = page.matchAll(/^```(\w*)(?: (\S+))?\n(.*?)^```$/gms);
  return [...blocks].map(([, language, file, text]) => ({ language, file, text }));
}

export function codes(words: readonly string[]): string {
  return words.map((word) => `\`${word}\``).join(', ');
}

export function table(heads: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [heads, heads.map(() => '---'), ...rows].map(line).join('\n');
}

/** A comment of a structure file as Markdown, in which two bare `$names` would enclose a formula. */
export function prose(comment: string): string {
  return comment.replace(/`[^`]*`|\$\w+/g, (part) => (part.startsWith('$') ? `\`${part}\`` : part));
}
