// Gathers the licences of other people's code in a bundle.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const OPENING_COMMENTS = /^(\s*\/\/.*|\s*\/\*[\s\S]*?\*\/)+/;

/** A comment with the licence of each package that these files belong to, or nothing if they are all ours. */
export function noticesOf(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const namesByLicence = new Map<string, string[]>();
  for (const folder of [...folders].sort()) {
    const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const licence = licenceOf(folder, files);
    namesByLicence.set(licence, [...(namesByLicence.get(licence) ?? []), `${name} ${version}`]);
  }
  const notices = [...namesByLicence].map(([licence, names]) => `== ${names.join(', ')} ==\n\n${licence}\n`);
  return notices.length === 0 ? '' : `/*! This file includes the following software.\n\n${notices.join('\n')}*/\n`;
}

function licenceOf(folder: string, files: readonly string[]): string {
  const name = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  // A package without such a file states its terms at the top of its sources.
  const texts = name
    ? [readFileSync(join(folder, name), 'utf8')]
    : files.filter((file) => file.startsWith(`${folder}/`)).flatMap(copyrightHeader);
  if (texts.length === 0) throw new Error(`${folder} is bundled, but its licence was not found`);
  return texts.map((text) => text.replace(/\/\*|\*\/|^\/\/ ?/gm, '').trim()).join('\n\n');
}

function copyrightHeader(file: string): string[] {
  const header = OPENING_COMMENTS.exec(readFileSync(file, 'utf8'))?.[0] ?? '';
  return /copyright/i.test(header) ? [header] : [];
}
