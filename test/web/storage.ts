/** A browser's `localStorage`, and the map that holds its items. */
export function storageOf(entries: Record<string, string> = {}) {
  const items = new Map(Object.entries(entries));
  const shelf = {
    get length() {
      return items.size;
    },
    key: (index: number) => [...items.keys()][index] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
    removeItem: (key: string) => void items.delete(key),
  };
  return { items, shelf };
}
