import type { Instance } from '../instance.js';
import type { Reference } from '../structure.js';

export function findInstances(reference: Reference, context: Instance): Instance[] {
  const { up, names } = reference;
  let start: Instance | undefined = context;
  if (up === 'root') start = context.root;
  else for (let step = 0; step < up; step++) start = start?.parent;

  let found = start ? [start] : [];
  for (const name of names) {
    const children = found.flatMap((instance) => instance.children);
    context.shared.budget.spend('cells', 4 * children.length, reference);
    found = children.filter((child) => child.structure.name === name);
  }
  return found;
}
