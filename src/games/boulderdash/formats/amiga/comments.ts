// A remark and comment lines as the comments of a game file, and back.
import { unicodeEscape } from '../../../../text/decode.js';
import type { Notes } from '../../cave.js';

type Comments = Pick<Notes, 'remark' | 'comments'>;

const REMARK = ' Remark: ';
/** What would end a comment or is no printable Latin-1 is written as `\u0023`, and so is a backslash that could be mistaken. */
const UNSAFE = /[^\t -~\u00a0-\u00ff]|#|\\(?=u[0-9a-f]{4})/g;

export function makeComments({ remark, comments }: Comments): string[] {
  const lines = [...(remark ? remark.split('\n').map((line) => REMARK + line) : []), ...comments];
  return lines.map((line) => `#${line.replace(UNSAFE, unicodeEscape)} #`);
}

/** Takes what stands between each pair of `#`. */
export function parseComments(texts: readonly string[]): Comments {
  const lines = texts
    .flatMap((text) => text.split('\n'))
    .map((line) => line.replace(/\\u([0-9a-f]{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))));
  // Text that is pasted from a web page has no-break spaces.
  const isRemark = (line: string): boolean => line.slice(0, REMARK.length).replaceAll('\u00a0', ' ') === REMARK;
  const remark = lines.filter(isRemark).map((line) => line.slice(REMARK.length).trimEnd());
  return {
    remark: remark.join('\n'),
    comments: lines.flatMap((line) => (isRemark(line) ? [] : line.trimEnd() || [])),
  };
}
