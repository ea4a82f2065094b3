import type { Reference } from '../graph/structure.js';
import type { Word } from './syntax.js';

/** Takes `^^towers:tower` or `:tower` apart. */
export function referenceOf({ text, range }: Word): Reference {
  const path = text.replace(/^[:^]+/, '');
  return { up: text.startsWith(':') ? 'root' : text.length - path.length, names: path ? path.split(':') : [], range };
}
