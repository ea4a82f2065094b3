// What names and map characters mean. A level's scope lies inside its file's, and that inside the standard tiles'.
import { LIMITS, overLimit } from '../../../diagnostics/limits.js';
import { type Report, shortened } from '../../../diagnostics/report.js';
import { isMapCharacter, SNOW, SNOW_CHARACTER } from '../map-codes.js';
import type { Tile } from '../tile.js';
import { type KnownTiles, readTile } from './read-tile.js';
import type { Section } from './section.js';
import { type Block, DEEPEST_STACK, type Meaning, type Token } from './syntax.js';
import { CHARACTER_HINT } from './values.js';

export class Scope implements KnownTiles {
  readonly tiles = new Map<string, Tile>();
  /** The names of the tiles that have each `Character`. */
  private readonly claims = new Map<string, string[]>();
  private readonly legend = new Map<string, { readonly character: Token; readonly names: string[] }>();
  private readonly definitions = new Map<string, Token>();

  constructor(
    private readonly report: Report,
    private readonly outer?: Scope,
  ) {}

  add(tile: Tile): void {
    const { name, character } = tile;
    this.tiles.set(name, tile);
    if (character) this.claims.set(character, [...(this.claims.get(character) ?? []), name]);
  }

  /** The scope of a file or a level that lies in this one. */
  inner({ blocks, legends }: Section): Scope {
    const scope = new Scope(this.report, this);
    for (const block of blocks) if (!isLevel(block)) scope.define(block);
    for (const line of legends.flatMap(({ lines }) => lines)) {
      if (line.kind === 'meaning') scope.explain(line);
      else
        this.report.error(
          line.range,
          `cannot read "${shortened(line.text)}"`,
          'a legend has lines such as h = HERO+STICKY',
        );
    }
    return scope;
  }

  find(name: string): Tile | undefined {
    return this.tiles.get(name) ?? this.outer?.find(name);
  }

  require(name: Token): Tile | undefined {
    const hint = 'define it first, with PlayTile or WallTile';
    return this.find(name.text.toUpperCase()) ?? this.report.unknown('tile', name, this.names(), hint);
  }

  /** Each stack of names that the character may mean: none if it is unknown, several if tiles share it. */
  meanings(character: string): string[][] {
    if (character === SNOW_CHARACTER) return [[]];
    const names = this.legend.get(character)?.names;
    if (names) return [names];
    return this.claims.get(character)?.map((name) => [name]) ?? this.outer?.meanings(character) ?? [];
  }

  /** The colours that tiles have, as opposed to those that they switch. */
  colours(): string[] {
    return [...[...this.tiles.values()].flatMap(({ colour }) => colour ?? []), ...(this.outer?.colours() ?? [])];
  }

  private names(): string[] {
    return [...this.tiles.keys(), ...(this.outer?.names() ?? [])];
  }

  private define(block: Block): void {
    const tile = readTile(block, this, this.report);
    if (!tile) return;
    const [name] = block.words;
    const first = this.definitions.get(tile.name);
    if (first)
      this.report.twice(`the tile ${tile.name}`, name, first, 'rename one, or move it into the Level that uses it');
    else if (this.tiles.size === LIMITS.tiles.most) {
      this.report.error(name.range, overLimit('tiles').message, 'define tiles inside the levels that use them');
      this.report.finish();
    } else {
      this.definitions.set(tile.name, name);
      this.add(tile);
    }
  }

  private explain({ character, stack }: Meaning): void {
    const names = stack.slice(0, DEEPEST_STACK).map(({ text }) => text.toUpperCase());
    const first = this.legend.get(character.text);
    if (first) this.report.twice(`the meaning of "${character.text}"`, character, first.character);
    else if (isMapCharacter(character.text)) this.legend.set(character.text, { character, names });
    else this.report.error(character.range, `"${character.text}" cannot stand for a tile`, CHARACTER_HINT);
    for (const name of stack) if (name.text.toUpperCase() !== SNOW) this.require(name);
    if (stack.length <= DEEPEST_STACK) return;
    this.report.error(
      stack[DEEPEST_STACK].range,
      `over the limit of ${DEEPEST_STACK} tiles in one cell`,
      'stack fewer',
    );
  }
}

export function isLevel({ keyword }: Block): boolean {
  return keyword.text.toLowerCase() === 'level';
}
