// The look that all sheets share.
import type { Color } from '../pixels/pixel-art.js';
import type { TextStyle } from './text.js';

export const PAPER: Color = 0x14131c;
export const CARD: Color = 0x24222f;
export const TITLE: TextStyle = { color: 0xffd75e, scale: 3 };
export const LABEL: TextStyle = { color: 0xe4e1ee, scale: 2 };
export const NOTE: TextStyle = { color: 0x9691ab, scale: 2 };

/** In pixels. */
export const MARGIN = 24;
export const GAP = 16;
