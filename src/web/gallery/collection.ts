// The data that the page came with, and the wins that it has gained since.

import { capitalised } from '../../diagnostics/words.js';
import type { CaveSet } from '../../games/format.js';
import { GAMES } from '../../games/registry.js';
import { formatNamed, type GameFormat } from '../../pipeline/files/formats.js';
import { embed, unembed } from '../../pipeline/pages/embedding.js';
import { type Exhibit, type Exhibition, examine, type Facts } from '../../pipeline/pages/exhibit.js';
import type { Visit } from './visit.js';

/** All that a card says of a cave in words. A text that it does not show is empty. */
export interface Caption {
  readonly title: string;
  readonly author: string;
  readonly seed: string;
  readonly remark: string;
  readonly file: string;
}

export class Collection {
  readonly exhibition: Exhibition = unembed(blocks('exhibition')[0].text);
  readonly exhibits: readonly Exhibit[] = blocks('exhibit').map(({ text }) => JSON.parse(text));
  private readonly formats = this.exhibition.origins.map(({ game, format }) =>
    formatNamed(
      format,
      GAMES.filter(({ name }) => name === game),
    ),
  );
  /** By the exhibit's number. Each is decoded when it is first needed, and replaced when it gains a replay. */
  private readonly caves = new Map<number, unknown>();
  /** The caves follow this script in the page. */
  private readonly caveBlocks = new Promise<HTMLScriptElement[]>((resolve) =>
    document.addEventListener('DOMContentLoaded', () => resolve(blocks('cave'))),
  );

  constructor(private readonly visit: Visit) {}

  formatOf({ origin }: Exhibit): GameFormat {
    return this.formats[origin];
  }

  /** As they stand. They are the exhibit itself until its cave gains a replay. */
  factsOf(exhibit: Exhibit): Facts {
    return this.visit.winOf(exhibit)?.facts ?? exhibit;
  }

  captionOf(exhibit: Exhibit): Caption {
    const { name, number, author, seed, remark, origin } = exhibit;
    const { origins } = this.exhibition;
    const { game } = this.formatOf(exhibit);
    return {
      title: name || `${capitalised(game.noun)} ${number}`,
      author: author || (game.sets.authorOf?.(origins[origin].header) ?? ''),
      seed: seed ?? '',
      remark: seed === undefined ? remark : '',
      file: origins.length > 1 ? origins[origin].name : '',
    };
  }

  /** All exhibits that came from the same set as this one. */
  siblingsOf({ origin }: Exhibit): Exhibit[] {
    return this.exhibits.filter((exhibit) => exhibit.origin === origin);
  }

  /** These caves, under the header of the first one's set. */
  async setOf(exhibits: readonly Exhibit[]): Promise<CaveSet> {
    const caveBlocks = await this.caveBlocks;
    const caves = exhibits.map((exhibit) => {
      const { number } = exhibit;
      if (!this.caves.has(number)) {
        this.caves.set(number, unembed(this.visit.winOf(exhibit)?.cave ?? caveBlocks[number - 1].text));
      }
      return this.caves.get(number);
    });
    return { header: this.exhibition.origins[exhibits[0].origin].header, caves };
  }

  /** The cave has gained a replay. */
  replace(exhibit: Exhibit, cave: unknown): void {
    const before = this.factsOf(exhibit);
    const facts = examine(this.formatOf(exhibit).game, this.exhibition.origins[exhibit.origin].header, cave);
    // A measure that only a search gives still holds for its level.
    const measures = { ...(facts.level === before.level && before.measures), ...facts.measures };
    this.caves.set(exhibit.number, cave);
    this.visit.noteWin(exhibit, { cave: embed(cave), facts: { ...facts, measures } });
  }
}

function blocks(kind: string): HTMLScriptElement[] {
  return [...document.querySelectorAll<HTMLScriptElement>(`script[data-kind="${kind}"]`)];
}
