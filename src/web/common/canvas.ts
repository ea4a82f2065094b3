import type { Picture } from '../../pixels/picture.js';

/** Puts a picture on a canvas, a new one unless one is given, which takes the picture's size. */
export function toCanvas(picture: Picture, canvas = document.createElement('canvas')): HTMLCanvasElement {
  const { width, height, pixels } = picture;
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  // No picture lives in shared memory, which is all that `ImageData` refuses.
  canvas.getContext('2d')?.putImageData(new ImageData(pixels, width, height), 0, 0);
  return canvas;
}
