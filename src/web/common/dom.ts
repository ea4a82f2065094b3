type Tag = keyof HTMLElementTagNameMap;

/** A string or a number becomes text, never markup. `false` and `undefined` are left out. */
export type Child = Node | string | number | false | undefined;

/** Properties that would parse their value as markup. */
type Markup = 'innerHTML' | 'outerHTML' | 'srcdoc';

/** The element's own properties, such as `className` and `onclick`, and any `aria-` or `data-` attribute. */
type Properties<T extends Tag> = Partial<Omit<HTMLElementTagNameMap[T], Markup | 'style'>> & {
  readonly [attribute: `${'aria' | 'data'}-${string}`]: string | number | boolean | undefined;
};

/** Builds an element: `element('button', { className: 'primary', onclick: play }, 'Play')`. */
export function element<T extends Tag>(
  tag: T,
  properties?: Properties<T>,
  ...children: Child[]
): HTMLElementTagNameMap[T] {
  const built = document.createElement(tag);
  // Children go first, since the value of a select must be among its options.
  fill(built, ...children);
  for (const [name, value] of Object.entries(properties ?? {})) {
    if (value === undefined) continue;
    if (name.includes('-')) built.setAttribute(name, String(value));
    else Object.assign(built, { [name]: value });
  }
  return built;
}

/** Replaces an element's children. */
export function fill(parent: Element, ...children: Child[]): void {
  const shown = children.filter((child) => child !== false && child !== undefined);
  parent.replaceChildren(...shown.map((child) => (typeof child === 'number' ? String(child) : child)));
}

export function button(label: string, onclick: () => void, className = ''): HTMLButtonElement {
  return element('button', { type: 'button', className, onclick }, label);
}

/** Controls side by side. */
export function row(...children: Child[]): HTMLElement {
  return element('div', { className: 'row' }, ...children);
}
