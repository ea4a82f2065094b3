import type { Picture, Scene } from '../pixels/picture.js';
import { fillBox } from './canvas.js';
import { drawText, textWidth } from './text.js';

const STYLE = { color: 0xffffff, scale: 1 };
const PLATE = { color: 0x08060e, height: 13, padding: 2 };

/** Puts each stage's number and name at the top left of its room. Brackets mark one that a win may leave out. */
export function drawStages(canvas: Picture, stages: NonNullable<Scene['stages']>, cellSize: number): void {
  stages.forEach(({ name, box, optional }, index) => {
    const text = optional ? `(${name})` : `${index + 1} ${name}`;
    const [x, y] = [Math.max(0, box.x * cellSize), Math.max(0, box.y * cellSize - PLATE.height)];
    const room = Math.min(box.width * cellSize, canvas.width - x) - 2 * PLATE.padding;
    if (room <= 0 || y + PLATE.height > canvas.height) return;
    const width = Math.min(textWidth(text, STYLE), room);
    fillBox(canvas, { x, y, width: width + 2 * PLATE.padding, height: PLATE.height }, PLATE.color);
    drawText(canvas, text, { x: x + PLATE.padding, y: y + PLATE.padding }, room, STYLE);
  });
}
