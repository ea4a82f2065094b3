// Plain data as JSON that can stand inside a page's script element.

/** Each is stored as `{ $: its name, items }`. */
const ARRAYS = { Uint8Array, Uint16Array, Uint32Array, Int8Array, Int16Array, Int32Array };

interface Stored {
  readonly $: keyof typeof ARRAYS | 'Number';
  readonly items: string;
}

/** Keeps typed arrays and infinities. The text has no `<`, so nothing in it can end the element or open a comment. */
export function embed(data: unknown): string {
  return JSON.stringify(data, stored).replaceAll('<', '\\u003c');
}

export function unembed<Data>(text: string): Data {
  return JSON.parse(text, (_, value) => (value?.$ === undefined ? value : restored(value)));
}

function stored(this: Record<string, unknown>, key: string, value: unknown): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) return { $: 'Number', items: String(value) };
  // A Buffer has turned itself into something else by the time that it is `value`.
  const original = this[key];
  if (!ArrayBuffer.isView(original)) return value;
  const [name] = Object.entries(ARRAYS).find(([, kind]) => original instanceof kind) ?? [];
  if (!name) throw new Error(`a ${original.constructor.name} cannot be embedded`);
  return { $: name, items: (original as Uint8Array).join() };
}

function restored({ $, items }: Stored): unknown {
  return $ === 'Number' ? Number(items) : new ARRAYS[$](JSON.parse(`[${items}]`) as number[]);
}
