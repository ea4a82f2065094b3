const MAX_STEM_LENGTH = 60;
/** The browser reads the bytes some time after the click. */
const KEEP_MS = 60_000;

/** Offers bytes as a file. `name` may be any text; `extension` has its dot. */
export function download(content: Uint8Array | Blob, name: string, extension: string): void {
  const blob = content instanceof Blob ? content : new Blob([content.slice()], { type: 'application/octet-stream' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = safeStem(name) + extension;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** Letters and digits of any script, joined by hyphens. */
function safeStem(name: string): string {
  const start = [...name].slice(0, MAX_STEM_LENGTH).join('');
  return start.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}_]*/gu)?.join('-') ?? 'caves';
}
