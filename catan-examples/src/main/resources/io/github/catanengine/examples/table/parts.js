// Small pieces of the page. Names and messages only ever become text nodes, never markup.

export const $ = (id) => document.getElementById(id);
export const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;
export const spaced = (name) => name.replaceAll('-', ' ');
export const titled = (name) => spaced(name).replace(/^./, (first) => first.toUpperCase());
export const classes = (...names) => names.filter(Boolean).join(' ');
export const size = (cards) => Object.values(cards).reduce((sum, number) => sum + number, 0);
export const me = ({ view }) => view.players.find((seat) => seat.name === view.viewer);

/** What the game's guide says of a card or another word, if anything. */
export const explain = ({ guide }, word) => (Object.hasOwn(guide.words, word) ? guide.words[word]
  : guide.verbs.findLast((verb) => verb.card === word)?.text);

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
export const button = (label, onclick, attributes) =>
  html('button', { onclick, 'data-key': typeof label === 'string' && label, ...attributes }, label);
export const parseSvg = (text) => new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;

const INK = '#26221f';
const icon = (attributes, ...children) =>
  svg('svg', { viewBox: '-14 -14 28 28', 'stroke-linejoin': 'round', 'aria-hidden': true, ...attributes }, children);

/** Draws a variant's look for something. */
export const drawing = (look, ownerColor = '#fff') => icon({}, look.parts.map(({ kind, content, x, y, size: width, color }) => ({
  shape: () => svg('path', { d: content, fill: color ?? ownerColor, stroke: INK, 'stroke-width': width }),
  line: () => svg('path', { d: content, fill: 'none', stroke: color, 'stroke-width': width, 'stroke-linecap': 'round' }),
  text: () => svg('text', { x, y: y + 0.35 * width, 'font-size': width, 'text-anchor': 'middle', fill: color ?? INK }, content),
})[kind]?.()));

const lookOf = (screen, resource) => screen.view.artwork?.resources[resource];

/** A resource's symbol is its variant's, or is borrowed from the picture of the board. */
function symbol(screen, resource) {
  if (lookOf(screen, resource)) return drawing(lookOf(screen, resource));
  const drawn = $('board').querySelector(`[data-symbol="${CSS.escape(resource)}"]`);
  return drawn && icon({ stroke: drawn.getAttribute('stroke') ?? false }, [...drawn.children].map((part) => part.cloneNode()));
}

const tinted = (screen, resource) => ({ 'data-card': resource, '--hue': lookOf(screen, resource)?.color ?? '' });

/** A card with a figure on it. With a click handler, it is a button. */
export function card(screen, resource, figure, attributes = {}) {
  return html(attributes.onclick ? 'button' : 'div',
    { class: figure === 0 ? 'card faint' : 'card', ...tinted(screen, resource), ...attributes },
    symbol(screen, resource), html('b', {}, figure), html('span', {}, resource));
}

export const chip = (screen, resource, text) =>
  html('span', { class: 'chip', title: resource, ...tinted(screen, resource) }, symbol(screen, resource), text);
export const chips = (screen, cards) => Object.entries(cards)
  .flatMap(([resource, number], i) => [i > 0 && ' ', chip(screen, resource, `${number} ${resource}`)]);

/** A price in little room: a symbol for each kind. */
export const price = (screen, cards) => html('span',
  { class: 'price', role: 'img', 'aria-label': Object.entries(cards).map(([kind, number]) => `${number} ${kind}`).join(', ') },
  Object.entries(cards).map(([kind, number]) => chip(screen, kind, symbol(screen, kind) ? number > 1 && number : `${number} ${kind}`)));

/** Cards to count up and down, as far as some are available. */
export function picker(screen, name, picked, onchange, available) {
  const change = (resource, by) => onchange(Object.fromEntries(
    Object.entries({ ...picked, [resource]: (picked[resource] ?? 0) + by }).filter(([, number]) => number > 0)));
  return html('div', { class: 'picker', 'data-picker': name, 'data-counts': true },
    screen.view.components.resources.map((resource) => html('div', { class: 'counter' },
      card(screen, resource, picked[resource] ?? 0, {
        onclick: () => change(resource, 1),
        class: available && !available[resource] ? 'card faint' : 'card',
        disabled: Boolean(available) && (picked[resource] ?? 0) >= (available[resource] ?? 0),
        'aria-pressed': String(resource in picked),
        'data-key': `${name} ${resource}`,
      }),
      button('−', () => change(resource, -1), {
        disabled: !(resource in picked),
        'aria-label': `One less ${resource}`,
        'data-key': `${name} less ${resource}`,
      }))));
}

/** A display name, and after it the player's name if another is shown alike. */
export function nameOf({ colors, view: { config: { displayNames = {} } } }, name) {
  const shown = (it) => (Object.hasOwn(displayNames, it) ? displayNames[it] : it);
  const look = (it) => shown(it).trim().toLowerCase();
  const shared = Object.keys(colors).some((other) => other !== name && look(other) === look(name));
  return shared && shown(name) !== name ? `${shown(name)} (${name})` : shown(name);
}
export const player = (screen, name) =>
  html('span', { class: 'name', '--color': screen.colors[name] }, nameOf(screen, name));

/** Shows a sentence, with the players and cards that it mentions picked out. */
export function told(screen, sentence) {
  return sentence.split(/((?<!\S)\d+ [a-z-]+|[\s,]|'s(?!\S))/).map((words) => {
    const resource = words.split(' ')[1];
    if (screen.view.components.resources.includes(resource)) return chip(screen, resource, words);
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
