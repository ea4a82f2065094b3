import { join } from 'node:path';
import type { Picture, Scene } from '../grid/picture.js';
import { contactSheet } from '../render/contact-sheet.js';
import { renderScene } from '../render/scene.js';
import { encodePng } from './png.js';
import { checkOutputFolder, writeOutput } from './write-file.js';

const CAVES_PER_SHEET = 12;
const MAX_SLUG_LENGTH = 40;

/** Writes each cave's pictures as it arrives, and holds no more than one sheet's caves. */
export class Gallery {
  private caves = 0;
  private sheets = 0;
  private waiting: { scene: Scene; label: string }[] = [];

  /** @param expected How many caves may come. Numbers in file names are padded to fit, so that the files sort. */
  constructor(
    private readonly folder: string,
    private readonly title: string,
    private readonly expected: number,
  ) {
    checkOutputFolder(folder);
  }

  async add(name: string, scene: Scene): Promise<void> {
    const number = ++this.caves;
    const stem = `${padded(number, this.expected)}-${slug(name)}`;
    await this.save(stem, renderScene(scene, { route: false }));
    await this.save(`${stem}.route`, renderScene(scene, { route: true }));
    this.waiting.push({ scene, label: `${number}. ${name}` });
    if (this.waiting.length === CAVES_PER_SHEET) await this.finishSheet();
  }

  /** Writes the caves that are on no sheet yet. Call it after the last cave. */
  async finishSheet(): Promise<void> {
    if (this.waiting.length === 0) return;
    const sheet = contactSheet(this.waiting, { title: this.title });
    this.waiting = [];
    await this.save(`sheet-${padded(++this.sheets, Math.ceil(this.expected / CAVES_PER_SHEET))}`, sheet);
  }

  private async save(stem: string, picture: Picture): Promise<void> {
    await writeOutput(join(this.folder, `${stem}.png`), await encodePng(picture));
  }
}

function padded(number: number, last: number): string {
  return String(number).padStart(Math.max(2, String(last).length), '0');
}

/** Only what every file system and every link takes as it is. */
export function slug(name: string): string {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const words = plain.slice(0, MAX_SLUG_LENGTH).match(/[a-z0-9]+/g);
  return words?.join('-') ?? 'cave';
}
