import type { Graph } from '@viz-js/viz';
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { arrowKey, guardText, stateKey, statesUnder } from './names';

type Subgraph = NonNullable<Graph['subgraphs']>[number];
type Box = NonNullable<Graph['nodes']>[number];
type Arrow = NonNullable<Graph['edges']>[number];

const PEN = { color: '#7b8594', fontcolor: '#1c2430', fontname: 'Helvetica,Arial,sans-serif' };
const LOOK = {
  graphAttributes: { ...PEN, newrank: true, nodesep: 0.16, ranksep: 0.16, pad: 0.15, mclimit: 8 },
  nodeAttributes: {
    ...PEN,
    shape: 'box',
    style: 'rounded,filled',
    fillcolor: 'white',
    fontsize: 19,
    margin: '0.2,0.1',
  },
  edgeAttributes: { ...PEN, fontsize: 12, arrowsize: 0.7 },
};
const GROUP_LOOK = { labeljust: 'l', style: 'rounded,filled', fillcolor: '#f3f5f7', fontsize: 17 };
const START: Box = { name: 'start', attributes: { shape: 'point', width: 0.14, fillcolor: PEN.color, class: 'start' } };

/** The machine as SVG. A state has the id `state:KEY`, and an arrow `arrow:KEY`. */
export async function drawChart({ id, root }: AnyStateMachine): Promise<string> {
  const states = statesUnder(root);
  const alike = new Map<string, AnyTransitionDefinition[]>();
  for (const transition of states.flatMap(movesFrom)) {
    const key = arrowKey(transition) ?? '';
    alike.set(key, [...(alike.get(key) ?? []), transition]);
  }
  const arrows = [...alike].map(([key, transitions]) => arrowFor(key, transitions, states));
  const { nodes = [], subgraphs } = contentsOf(root);
  const edges = [{ tail: START.name, head: stateKey(entryOf(root)) }, ...arrows];
  const { instance } = await import('@viz-js/viz');
  const svg = (await instance()).renderString(
    { ...LOOK, name: id, nodes: [START, ...nodes], subgraphs, edges },
    { format: 'svg' },
  );
  return withPlainTitles(svg.slice(svg.indexOf('<svg')), id);
}

// Graphviz titles each shape with its inner name, and writes a tooltip as a link that leads nowhere.
function withPlainTitles(svg: string, name: string): string {
  return svg
    .replaceAll(/<!--.*?-->\n|<title>.*?<\/title>\n|<\/a>\n/gs, '')
    .replaceAll(/<a xlink:title="(.*?)">/g, '<title>$1</title>')
    .replace('>', `>\n<title>The ${name} state chart</title>`);
}

function movesFrom(node: AnyStateNode): AnyTransitionDefinition[] {
  return [...[...node.transitions.values()].flat(), ...(node.always ?? [])].filter(arrowKey);
}

// A transition that holds for a whole group leaves from a dashed box in it. Graphviz routes arrows from a border badly.
function contentsOf(parent: AnyStateNode): Pick<Subgraph, 'nodes' | 'subgraphs'> {
  const children = Object.values<AnyStateNode>(parent.states);
  const identity = (node: AnyStateNode) => ({
    id: `state:${stateKey(node)}`,
    label: node.key,
    tooltip: stateKey(node),
  });
  const label = parent.parent ? `any ${parent.key}` : 'any state';
  const anyChild = {
    name: stateKey(parent),
    attributes: { label, style: 'rounded,dashed', fontsize: 14, class: 'any' },
  };
  const boxes = children
    .filter((node) => !isGroup(node))
    .map((node) => ({ name: stateKey(node), attributes: identity(node) }));
  return {
    nodes: movesFrom(parent).length > 0 ? [anyChild, ...boxes] : boxes,
    subgraphs: children.filter(isGroup).map((node) => ({
      name: `cluster ${stateKey(node)}`,
      graphAttributes: { ...GROUP_LOOK, ...identity(node) },
      ...contentsOf(node),
    })),
  };
}

function arrowFor(key: string, transitions: AnyTransitionDefinition[], order: AnyStateNode[]): Arrow {
  const { source, target: [aim = source] = [] } = transitions[0] as AnyTransitionDefinition;
  const target = entryOf(aim);
  const eventOf = ({ eventType }: AnyTransitionDefinition): string => eventType || 'always';
  const tooltip = transitions.map((each) => [eventOf(each), guardText(each)].filter(Boolean).join(' if ')).join('\n');
  const label = [...new Set(transitions.map(eventOf))].map((event) => ` ${event}\\l`).join('');
  const attributes = { id: `arrow:${key}`, label, tooltip, labeltooltip: tooltip };
  // Laid out against its direction, an arrow to an earlier state leaves the states in the order of their definition.
  return order.indexOf(target) < order.indexOf(source)
    ? { tail: stateKey(target), head: stateKey(source), attributes: { ...attributes, dir: 'back' } }
    : { tail: stateKey(source), head: stateKey(target), attributes };
}

function isGroup(node: AnyStateNode): boolean {
  return Object.keys(node.states).length > 0;
}

function entryOf(node: AnyStateNode): AnyStateNode {
  const [initial] = node.type === 'compound' ? node.initial.target : [];
  return initial ? entryOf(initial) : node;
}
