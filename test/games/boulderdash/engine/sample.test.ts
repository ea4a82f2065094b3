// Random caves, beside the results that were recorded for them in GDash.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkPlay } from '../../../../scripts/conformance/play.js';
import { bdcff } from '../../../../src/games/boulderdash/formats/bdcff.js';

const contentOf = (name: string) => readFileSync(new URL(`sample/${name}`, import.meta.url));

test.each(['classic', 'creatures', 'fallers', 'growers', 'tools', 'mixed'])(
  'the %s sample plays frame for frame as recorded',
  (name) => {
    const { caves } = bdcff.read(contentOf(`${name}.bd`), name).set;
    const lines = String(contentOf(`${name}.play.jsonl`))
      .trim()
      .split('\n');
    const differences = lines.map((text) => JSON.parse(text)).map((line) => checkPlay(caves[line.cave - 1], line));
    expect(differences).toEqual([undefined, undefined, undefined]);
  },
);
