// The data that the page came with.
import type { CaveSet } from '../../games/format.js';
import { GAMES } from '../../games/registry.js';
import { unembed } from '../../pipeline/embedding.js';
import type { Exhibit, Exhibition } from '../../pipeline/exhibit.js';
import { formatNamed, type GameFormat } from '../../pipeline/formats.js';

export class Collection {
  readonly exhibition: Exhibition = unembed(blocks('exhibition')[0].text);
  readonly exhibits: readonly Exhibit[] = blocks('exhibit').map(({ text }) => JSON.parse(text));
  /** By the exhibit's number. Each is decoded when it is first needed, and replaced when it gains a replay. */
  private readonly caves = new Map<number, unknown>();
  /** The caves follow this script in the page. */
  private readonly caveBlocks = new Promise<HTMLScriptElement[]>((resolve) =>
    document.addEventListener('DOMContentLoaded', () => resolve(blocks('cave'))),
  );

  formatOf({ origin }: Exhibit): GameFormat {
    const { game, format } = this.exhibition.origins[origin];
    const games = GAMES.filter(({ name }) => name === game);
    return formatNamed(format, games);
  }

  /** All exhibits that came from the same set as this one. */
  siblingsOf({ origin }: Exhibit): Exhibit[] {
    return this.exhibits.filter((exhibit) => exhibit.origin === origin);
  }

  /** These caves, under the header of the first one's set. */
  async setOf(exhibits: readonly Exhibit[]): Promise<CaveSet> {
    const caveBlocks = await this.caveBlocks;
    const caves = exhibits.map(({ number }) => {
      if (!this.caves.has(number)) this.caves.set(number, unembed(caveBlocks[number - 1].text));
      return this.caves.get(number);
    });
    return { header: this.exhibition.origins[exhibits[0].origin].header, caves };
  }

  replace({ number }: Exhibit, cave: unknown): void {
    this.caves.set(number, cave);
  }
}

function blocks(kind: string): HTMLScriptElement[] {
  return [...document.querySelectorAll<HTMLScriptElement>(`script[data-kind="${kind}"]`)];
}
