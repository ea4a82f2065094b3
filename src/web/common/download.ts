import { zipSync } from 'fflate';
import type { Entry, Format, NamedFile } from '../../games/format.js';
import type { Game } from '../../games/game.js';
import { writeEntries } from '../../games/writing.js';

const MAX_STEM_LENGTH = 60;
/** The browser reads the bytes some time after the click. */
const KEEP_MS = 60_000;

/** Offers bytes as a file. `name` may be any text; `extension` has its dot. */
export function download(content: Uint8Array | Blob, name: string, extension: string): void {
  offer(content, safeStem(name) + extension);
}

/** The format itself if a browser can offer it, and else the game's default. */
export function downloadable(game: Game, format: Format): Format {
  const needsOthers = format.companions?.some((companion) => !companion.format.solutions);
  return format.container || needsOthers ? game.formats[0] : format;
}

/** Offers a set, and the file of solutions that goes beside it. Gives what the format could not hold. */
export function downloadEntries(format: Format, header: unknown, entries: readonly Entry[], name: string): string[] {
  const { files, losses } = filesOf(format, header, entries, name);
  downloadFiles(files, name);
  return losses;
}

/** A set's file and those that go beside it, with what the format could not hold. `part` numbers a split set. */
export function filesOf(
  format: Format,
  header: unknown,
  entries: readonly Entry[],
  name: string,
  part?: number,
): { files: NamedFile[]; losses: string[] } {
  const fileName = safeStem(name) + (part ? `-${part}` : '') + format.extensions[0];
  const companions = (format.companions ?? []).map((it) => ({ format: it.format, name: it.names(fileName)[0] }));
  const files = [{ format, name: fileName }, ...companions].map((it) => ({
    name: it.name,
    ...writeEntries(it.format, header, entries),
  }));
  return { files: files.filter(({ bytes }) => bytes.length > 0), losses: files.flatMap(({ losses }) => losses) };
}

/** Several files come as one zip, since a browser may block a second download, or number one file and not the other. */
export function downloadFiles(files: readonly NamedFile[], name: string): void {
  if (files.length === 1) offer(files[0].bytes, files[0].name);
  else download(zipSync(Object.fromEntries(files.map((file) => [file.name, file.bytes]))), name, '.zip');
}

function offer(content: Uint8Array | Blob, fileName: string): void {
  const blob = content instanceof Blob ? content : new Blob([content.slice()], { type: 'application/octet-stream' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** Letters and digits of any script, joined by hyphens. */
function safeStem(name: string): string {
  const start = [...name].slice(0, MAX_STEM_LENGTH).join('');
  return start.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}_]*/gu)?.join('-') ?? 'caves';
}
