// What the reader could not use is kept as comments, and leaves a doubt on each cave that it may bear on.
import type { CaveSet } from '../../format.js';
import type { Cave, Header, Notes } from '../cave.js';
import { isForeign, UNREAD_PREFIX } from './attribute-table.js';
import type { Reading } from './reading.js';
import type { FileSections } from './sections.js';

export function keepUnread(reading: Reading, file: FileSections, { header, caves }: CaveSet<Cave, Header>): void {
  const doubts = new Map<Notes, string | undefined>([header, ...caves].map((notes) => [notes, earlierDoubt(notes)]));
  const owners = [file, ...file.caves];
  const records = owners
    .flatMap(({ highScores }) => highScores)
    .concat(file.caves.flatMap(({ replays }) => replays.flatMap(({ lines }) => lines)));
  const harmless = new Set(records.map(({ number }) => number));
  let index = -1;
  for (const number of [...new Set([...reading.doubts.keys(), ...reading.dropped])].sort((a, b) => a - b)) {
    while (file.caves[index + 1]?.tag.number <= number) index++;
    const owner = index >= 0 && number <= file.caves[index].end ? caves[index] : header;
    if (reading.dropped.has(number)) owner.comments.push(UNREAD_PREFIX + reading.lines[number - 1].text.trim());
    if (!harmless.has(number)) doubts.set(owner, doubts.get(owner) ?? reading.doubts.get(number));
  }
  for (const cave of caves) {
    const doubt = doubts.get(cave) ?? doubts.get(header);
    if (doubt) cave.doubt = doubt;
  }
}

/** Also of what an earlier conversion has turned into comments. */
function earlierDoubt({ comments, unknown }: Notes): string | undefined {
  const line = comments.find((comment) => comment.startsWith(UNREAD_PREFIX));
  if (line) return `the line ${line.slice(UNREAD_PREFIX.length)} was not read`;
  const setting = unknown.find(({ name }) => isForeign(name));
  return setting && `${setting.name}=${setting.value} has no effect`;
}
