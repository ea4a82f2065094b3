import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/diagnostics/diagnostics.js';
import type { Picture } from '../../src/pixels/picture.js';
import { colorAt, luma, plot } from '../../src/pixels/pixel-art.js';
import { renderScene } from '../../src/render/scene.js';
import { COLORS, plainScene } from './scenes.js';

/** Each pair of digits is a cell's x and y. */
function withRoute(cells: string): Picture {
  const route = cells.split(' ').map(([x, y]) => ({ x: Number(x), y: Number(y) }));
  return renderScene(plainScene(6, 3, 0, route), { route: true });
}

/** The pixels down one column of the top row of cells: `#` line, `o` outline, `.` neither. */
function across(picture: Picture, x: number): string {
  const sign = (color = 0) => (color === 0 ? '.' : luma(color) < 20 ? 'o' : '#');
  return Array.from({ length: 16 }, (_, y) => sign(colorAt(picture, x, y))).join('');
}

describe('renderScene', () => {
  it('puts each sprite on its cell', () => {
    const scene = plainScene(3, 2);
    const cells = [0, 1, 2, 2, 0, 1];
    scene.grid.cells.set(cells);
    const expected = plot({ width: 48, height: 32 }, (x, y) => COLORS[cells[(y >> 4) * 3 + (x >> 4)]]);
    expect(renderScene(scene)).toEqual(expected);
  });

  it('draws a route only when asked, and when there is one', () => {
    const plain = renderScene(plainScene(2, 1, 1));
    const route = [0, 1].map((x) => ({ x, y: 0 }));
    expect(renderScene(plainScene(2, 1, 1, route))).toEqual(plain);
    expect(renderScene(plainScene(2, 1, 1), { route: true })).toEqual(plain);
    expect(renderScene(plainScene(2, 1, 1, route), { route: true })).not.toEqual(plain);
  });

  it('refuses a picture that is too large', () => {
    const render = () => renderScene(plainScene(513, 512));
    expect(render).toThrow(InputError);
    expect(render).toThrow('over the limit of 67,108,864 pixels in one picture\n  hint: it would be 8208x8192');
  });
});

describe('the route', () => {
  it('is an unbroken outlined line that goes from green to violet', () => {
    const picture = withRoute('00 10 20 30 40 50');
    expect(across(picture, 32)).toBe('......o###o.....');
    for (let x = 8; x <= 88; x++) expect(across(picture, x)[8]).toBe('#');
    expect([colorAt(picture, 16, 8), colorAt(picture, 80, 8)]).toEqual([0x4dff88, 0xc78bff]);
  });

  it('takes two lanes where it doubles back', () => {
    expect(across(withRoute('00 10 20 10 00'), 16)).toBe('...o###o.o###o..');
  });

  it('is not drawn across a jump', () => {
    const picture = withRoute('00 10 40 50');
    expect([16, 48, 80].map((x) => across(picture, x).includes('#'))).toEqual([true, false, true]);
  });

  it('follows a diagonal step', () => {
    expect(colorAt(withRoute('00 11'), 16, 16)).toBe(0x4dff88);
  });

  it('is the same with or without waiting', () => {
    expect(withRoute('00 00 10 10 10 11')).toEqual(withRoute('00 10 11'));
  });
});
