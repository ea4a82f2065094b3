// What the missions of a drawn cave ask of it, and how their stages are told.
import type { Box } from '../../grid/geometry.js';
import type { Demand, Step } from '../conditions.js';
import type { DrawnStage } from '../drawing.js';
import type { Instance } from '../instance.js';
import type { Node } from '../node.js';
import { mechanismOf } from './goods.js';
import type { Role } from './role.js';

type Member = Instance & { readonly stage: Role };

const WORDING = { reason: 'shortcut', remedy: 'close the other ways, and leave less to be had without that stage' };

/** `family` is all instances, parents first. */
export function missionsIn(family: readonly Instance[]): { demands: Demand[]; stages: DrawnStage[] } {
  const [demands, stages]: [Demand[], DrawnStage[]] = [[], []];
  for (const { children } of family) {
    const members = children.filter((child): child is Member => child.stage !== undefined);
    for (const mission of new Set(members.map(({ stage }) => stage.mission))) {
      const own = members.filter(({ stage }) => stage.mission === mission);
      demands.push(...demandsOf(mission, own));
      stages.push(...toldStages(own, stages.length));
    }
  }
  return { demands, stages };
}

/** Plain rooms are left out. `before` is how many stages other missions have. */
function toldStages(members: readonly Member[], before: number): DrawnStage[] {
  const told = members.filter(({ structure }) => structure.mechanism?.event);
  return told.map((member) => ({
    name: member.structure.name,
    event: member.structure.mechanism?.event?.text ?? '',
    box: member.caveBox,
    optional: member.stage.planned.isOptional,
    after: needsOf(member, members).map((other) => before + told.indexOf(other) + 1),
  }));
}

/** The nearest stages with an event that have to be done before this one. */
function needsOf({ stage: { planned } }: Member, members: readonly Member[]): Member[] {
  const { suppliers, behind } = planned;
  const isImplied = suppliers.some((supplier) => members[supplier].stage.planned.behind === behind);
  const direct = [...suppliers, ...(behind === undefined || isImplied ? [] : [behind])].map((index) => members[index]);
  return [...new Set(direct.flatMap((other) => (other.structure.mechanism?.event ? other : needsOf(other, members))))];
}

/**
 * An optional demand that gives the solver all stages in order, and a binding one for each chain of stages that need
 * each other.
 */
function demandsOf({ range }: Node, members: readonly Member[]): Demand[] {
  const demand = (chain: readonly Member[], isOptional: boolean): Demand => {
    const text = `mission ${chain.map(({ structure }) => structure.name).join(', ')}`;
    return {
      kind: 'events',
      steps: chain.flatMap((member) => stepOf(member, members)),
      isOptional,
      text,
      range,
      ...WORDING,
    };
  };
  const told = members.filter(({ structure }) => structure.mechanism?.event);
  const required = told.filter(({ stage }) => !stage.planned.isOptional);
  const chains: Member[][] = [];
  for (const member of required) {
    const needs = needsOf(member, members);
    if (needs.length === 0) chains.push([member]);
    for (const need of needs) {
      const open = chains.find((chain) => chain.at(-1) === need);
      if (open) open.push(member);
      else chains.push([need, member]);
    }
  }
  const plan = [...required, ...told.filter((member) => !required.includes(member))];
  return told.length > 0 ? [demand(plan, true), ...chains.map((chain) => demand(chain, false))] : [];
}

function stepOf(member: Member, members: readonly Member[]): Step[] {
  const { structure, stage, parent } = member;
  const event = structure.mechanism?.event;
  if (!event) return [];
  const { kind, element, structures } = event;
  // A stage whose goods are pushed or fall in may be done in any room of the mission, except that of a stage with a like
  // event.
  const travels = mechanismOf(member).from.length > 0;
  const rooms = travels
    ? members.filter((other) => other === member || !isLike(other.structure.mechanism?.event, event))
    : [member];
  const places = structures ? member.family().filter((each) => structures.includes(each.structure.name)) : rooms;
  const boxes: Box[] = places.map(({ caveBox }) => (travels && !structures ? withWalls(caveBox) : caveBox));
  if (stage.lock && parent && !structures) boxes.push(parent.frame.boxToCave({ ...stage.lock, width: 1, height: 1 }));
  return [{ text: structure.name, kind, element, boxes }];
}

function withWalls({ x, y, width, height }: Box): Box {
  return { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
}

function isLike(a: Step | undefined, b: Step): boolean {
  return a?.kind === b.kind && (a.element === undefined || b.element === undefined || a.element === b.element);
}
