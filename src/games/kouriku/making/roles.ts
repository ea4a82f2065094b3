// What a tile is to a level's author, told from its properties.
import { isMobile, type Tile } from '../tile.js';

export function isHero(tile: Tile): boolean {
  return tile.sort === 'play' && tile.collect === 'collector';
}

export function isExit(tile: Tile): boolean {
  return tile.sort === 'play' && tile.collect === 'collectwait';
}

export function isCrystal(tile: Tile): boolean {
  return tile.sort === 'play' && tile.collect === 'collectable';
}

export function canMove(tile: Tile): boolean {
  return tile.sort === 'play' && isMobile(tile);
}

export function isPushable(tile: Tile): boolean {
  return tile.sort === 'play' && tile.dirType === 'block';
}

export function isDeadly(tile: Tile): boolean {
  return tile.sort === 'wall' ? tile.stopType === 'hole' : tile.murderer || tile.alignment === 'enemy';
}

/** Whether it stops the hero in front of it, while it is active and stays where it is. */
export function isSolid(tile: Tile): boolean {
  return tile.sort === 'wall' ? tile.stopType === 'wall' : tile.inTheWay;
}

/** Whether a slide that passes over it is changed, or changes something. */
export function isDevice(tile: Tile): boolean {
  if (isDeadly(tile) || isSolid(tile)) return false;
  return tile.sort === 'wall' || tile.forceDirections || tile.switches.length > 0;
}

/** Whether it acts on play, and is neither part of the goal nor a mere wall. */
export function isSpecial(tile: Tile): boolean {
  if (tile.sort === 'play' && (tile.collect !== 'no' || tile.important)) return false;
  return isDeadly(tile) || isDevice(tile) || canMove(tile) || (isSolid(tile) && tile.colour !== undefined);
}
