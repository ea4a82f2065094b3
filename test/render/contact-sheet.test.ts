import { describe, expect, it } from 'vitest';
import { contactSheet } from '../../src/render/contact-sheet.js';
import { CHEQUER, COLORS, countPixels, plainScene } from './scenes.js';

const entry = (width: number, height: number, element = 1, label = 'Cave') => ({
  scene: plainScene(width, height, element),
  label,
});
const sheetOf = (count: number) => contactSheet(Array(count).fill(entry(40, 22)));

describe('contactSheet', () => {
  it('shows usual caves at half size, four to a row', () => {
    const [three, four, five] = [3, 4, 5].map(sheetOf);
    expect(four.width).toBeGreaterThan(three.width);
    expect(four.height).toBe(three.height);
    expect(five.width).toBe(four.width);
    expect(five.height).toBeGreaterThan(four.height);
    expect(countPixels(five, COLORS[1])).toBe(5 * 40 * 22 * 8 * 8);
  });

  it('averages the pixels that it merges', () => {
    expect(countPixels(contactSheet([entry(40, 22, CHEQUER)]), 0x505050)).toBe(40 * 22 * 8 * 8);
  });

  it('shows all of each cave when sizes are mixed', () => {
    const sheet = contactSheet([entry(40, 22), entry(20, 12), entry(100, 30, 2), entry(40, 40), entry(300, 10, 0)]);
    expect(sheet.width).toBeLessThanOrEqual(2000);
    expect(countPixels(sheet, COLORS[1])).toBe(40 * (22 + 40) * 8 * 8 + 20 * 12 * 16 * 16);
    expect(countPixels(sheet, COLORS[2])).toBe(100 * 30 * 8 * 8);
    expect(countPixels(sheet, COLORS[0])).toBe(300 * 10 * 4 * 4);
  });

  it('draws large caves smaller if the sheet would be past the limit', () => {
    const sheet = contactSheet(Array(200).fill(entry(20, 512)));
    expect(sheet.height).toBeLessThan((200 / 4) * 2 * 512);
  });

  it('writes a long label small rather than cut it', () => {
    const sheet = (end: string) => Buffer.from(contactSheet([entry(4, 4, 1, 'Long name '.repeat(4) + end)]).pixels);
    expect(sheet('A').equals(sheet('B'))).toBe(false);
  });

  it('writes the labels and the title', () => {
    const sheet = (label: string, title: string) =>
      Buffer.from(contactSheet([entry(4, 4, 1, label)], { title }).pixels);
    expect(sheet('a', 'b').equals(sheet('a', 'b'))).toBe(true);
    expect(sheet('a', 'b').equals(sheet('c', 'b'))).toBe(false);
    expect(sheet('a', 'b').equals(sheet('a', 'c'))).toBe(false);
  });

  it('is blank paper when there are no caves', () => {
    const { width, height, pixels } = sheetOf(0);
    expect(width * height).toBeGreaterThan(0);
    expect(new Set(new Uint32Array(pixels.buffer)).size).toBe(1);
  });
});
