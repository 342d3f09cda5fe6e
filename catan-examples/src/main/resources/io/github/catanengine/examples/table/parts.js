// Small pieces of the page. Names and messages only ever become text nodes, never markup.

export const $ = (id) => document.getElementById(id);
export const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;
export const spaced = (name) => name.replaceAll('-', ' ');
export const titled = (name) => spaced(name).replace(/^./, (first) => first.toUpperCase());

/** Replaces an element's children, leaving out any that are false or missing. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) element[name] = value;
    else if (name.startsWith('--')) element.style.setProperty(name, value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value);
  }
  return fill(element, children);
}

export const html = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
export const row = (...children) => html('div', { class: 'row' }, children);

/** Borrows a resource's symbol from the picture of the board, if it has one. */
function symbol(resource) {
  const drawn = $('board').querySelector(`[data-symbol="${CSS.escape(resource)}"]`);
  return drawn && svg('svg',
    { viewBox: '-14 -14 28 28', stroke: drawn.getAttribute('stroke'), 'stroke-linejoin': 'round' },
    [...drawn.children].map((part) => part.cloneNode()));
}

/** A card with a figure on it. With a click handler, it is a button. */
export function card(resource, figure, attributes = {}) {
  return html(attributes.onclick ? 'button' : 'div',
    { class: figure === 0 ? 'card none' : 'card', 'data-card': resource, ...attributes },
    symbol(resource), html('b', {}, figure), resource);
}

export const chip = (resource, text) =>
  html('span', { class: 'chip', 'data-card': resource, title: resource }, symbol(resource), text);
export const chips = (cards) => Object.entries(cards)
  .flatMap(([resource, number], i) => [i > 0 && ' ', chip(resource, `${number} ${resource}`)]);

export const player = (screen, name) =>
  html('span', { class: 'name', '--color': screen.colors[name] }, name);

/** Shows a sentence, with the players and cards that it mentions picked out. */
export function told(screen, sentence) {
  return sentence.split(/((?<!\S)\d+ [a-z-]+|[\s,])/).map((words) => {
    const resource = words.split(' ')[1];
    if (screen.view.components.resources.includes(resource)) return chip(resource, words);
    return Object.hasOwn(screen.colors, words) ? player(screen, words) : words;
  });
}

// Where each face has its pips, on a grid of three by three.
const PIPS = { 1: '4', 2: '08', 3: '048', 4: '0268', 5: '02468', 6: '023568' };

export function dice(faces) {
  const pip = (at) => svg('circle', { cx: 8 + 7 * (at % 3), cy: 8 + 7 * Math.floor(at / 3), r: 2.6 });
  const die = (face) => svg('svg', { viewBox: '0 0 30 30' },
    svg('rect', { x: 1, y: 1, width: 28, height: 28, rx: 6, fill: '#fff', stroke: '#444' }),
    PIPS[face] ? [...PIPS[face]].map(pip) : svg('text', { x: 7, y: 20 }, face));
  return html('span', { class: 'dice', role: 'img', 'aria-label': faces.join(' and ') }, faces.map(die));
}
