import { engineOf } from '../../games/engine.js';
import type { Game } from '../../games/game.js';
import { embed } from '../../pipeline/pages/embedding.js';
import { type Exhibit, type Facts, type GalleryOrigin, pictured } from '../../pipeline/pages/exhibit.js';
import type { Picture, Scene } from '../../pixels/picture.js';
import { fingerprint } from '../../random/fingerprint.js';
import { animate } from '../../render/animation.js';
import { contactSheet } from '../../render/contact-sheet.js';
import { framed, renderScene } from '../../render/scene.js';
import { encodeGif } from '../images/gif.js';
import { encodePng } from '../images/png.js';
import { slug } from '../saving/slug.js';
import { Spool } from '../saving/spool.js';
import type { GalleryFolder } from './folder.js';
import { type PageEntry, writePage } from './page.js';

const CAVES_PER_SHEET = 12;

interface Options {
  readonly title: string;
  readonly origins: readonly GalleryOrigin[];
  /** How many caves a run that finishes brings. Numbers in file names are padded to fit, so that the files sort. */
  readonly expected: number;
  readonly gif?: boolean;
}

export interface Arrival {
  readonly game: Game;
  readonly cave: unknown;
  /** The index of its set among the origins. */
  readonly origin: number;
  readonly facts: Facts;
  readonly stages?: Exhibit['stages'];
}

/** Writes each cave's pictures as it arrives. It holds one sheet's caves; what the page needs waits on disk. */
export class Gallery {
  private readonly entries = new Spool<PageEntry>();
  private readonly sheets: string[] = [];
  private waiting: { scene: Scene; label: string }[] = [];

  constructor(
    private readonly folder: GalleryFolder,
    private readonly options: Options,
  ) {}

  get length(): number {
    return this.entries.length;
  }

  async add({ game, cave, origin, facts, stages }: Arrival): Promise<void> {
    const number = this.length + 1;
    const stem = `${padded(number, this.options.expected)}-${slug(facts.name)}`;
    const scene = { ...pictured(game, cave, facts.level), stages };
    const picture = await this.save(stem, renderScene(scene));
    const route =
      scene.route.length > 0 ? await this.save(`${stem}.route`, renderScene(scene, { route: true })) : undefined;
    const recording = this.options.gif && !facts.refusal ? engineOf(game).recording(cave, facts.level) : undefined;
    const animation =
      recording &&
      (await this.folder.write(`${stem}.gif`, [
        await encodeGif(animate(recording, scene.tiles, scene.visible, framed(scene).slides)),
      ]));
    const shown = scene.visible ?? scene.grid;
    const [width, height] = [shown.width, shown.height].map((cells) => cells * scene.tiles.size);
    const data = embed(cave);
    const key = `${number}-${fingerprint(data).toString(36)}`;
    const exhibit: Exhibit = { ...facts, number, key, origin, width, height, picture, route, animation, stages };
    this.entries.push({ exhibit: embed(exhibit), cave: data });
    this.waiting.push({ scene, label: `${number}. ${facts.name}` });
    if (this.waiting.length === CAVES_PER_SHEET) await this.finishSheet();
  }

  /** Writes the last sheet and the page. If no cave came, the folder stays as it was. */
  async finish(): Promise<void> {
    const { title, origins, expected } = this.options;
    let isWhole = false;
    try {
      if (this.waiting.length > 0) await this.finishSheet();
      if (this.length > 0) await writePage(this.folder, { title, origins, sheets: this.sheets }, this.entries);
      isWhole = this.length >= expected;
    } finally {
      this.entries.close();
      await this.folder.close(isWhole);
    }
  }

  private async finishSheet(): Promise<void> {
    const { title, expected } = this.options;
    const sheet = contactSheet(this.waiting, { title });
    this.waiting = [];
    const number = padded(this.sheets.length + 1, Math.ceil(expected / CAVES_PER_SHEET));
    this.sheets.push(await this.save(`sheet-${number}`, sheet));
  }

  private async save(stem: string, picture: Picture): Promise<string> {
    return this.folder.write(`${stem}.png`, [await encodePng(picture)]);
  }
}

function padded(number: number, last: number): string {
  return String(number).padStart(Math.max(2, String(last).length), '0');
}
