// The library's picture of the board, with a spot to click on each of its places.

import { SORTS, attemptAt, currentDraft, targets } from './composer.js';
import { $, classes, fill, parseSvg, svg } from './parts.js';

/** In the picture's units, of which a hex's side has 60. */
const DOT = { hex: 44, side: 9, corner: 10, taken: 22 };
const REACH = { hex: 44, side: 20, corner: 20 };
/** Room for harbors that have been enlarged. */
const MARGIN = 6;
/** Pixels to a unit: the least at which all can be read and hit, and what makes a spot a fingertip wide. */
const LEGIBLE_SCALE = 0.9;
const FINGER_SCALE = 1.1;

let picture;
let board;
/** 'tap' while there is a spot in sight, 'button' until it is pressed again, or nothing. */
let zoom;

export function drawBoard(table) {
  const { view, colors } = table.screen;
  if (table.screen.picture !== picture) {
    picture = table.screen.picture;
    board = parseSvg(picture);
    board.querySelector('title').remove();
    // The gauges are drawn beside the board, where they stay legible.
    board.querySelector('[data-gauge]')?.parentNode.remove();
    board.setAttribute('viewBox',
      [-MARGIN, -MARGIN, board.viewBox.baseVal.width + 2 * MARGIN, table.screen.boardHeight + 2 * MARGIN].join(' '));
    board.style.setProperty('--color', colors[view.viewer]);
    board.append(svg('g'));
    fill($('board'), board);
  }
  const total = view.turn.rolled && view.lastRoll?.reduce((sum, face) => sum + face);
  for (const token of board.querySelectorAll('[data-token]')) {
    token.classList.toggle('rolled', Number(token.dataset.token) === total);
  }
  fill(board.lastChild, rings(table), table.open && attempts(table), spots(table));
  setZoom(zoom === 'tap' && !isInSight() ? undefined : zoom);
}

function circle({ places }, sort, name, attributes, ...children) {
  const [cx, cy] = places[sort][name];
  return svg('circle', { cx, cy, ...attributes }, children);
}

/** Points out what the others have built since the person's last move, and what has been picked. */
function rings(table) {
  const { screen, piecesSeen } = table;
  const ring = (kind) => (thing) => SORTS.filter((sort) => screen.places[sort][thing?.[sort]]).map((sort) =>
    circle(screen, sort, thing[sort], { r: sort === 'hex' ? DOT.hex : DOT.taken, class: `ring ${kind}` }));
  const seen = new Set(piecesSeen.map((piece) => JSON.stringify(piece)));
  const { verb, values, place, items = [] } = currentDraft(table);
  const picked = (verb?.fields ?? []).flatMap((field) =>
    [values[field.name], ...items].flat().map((name) => ({ [field.kind]: name })));
  return [
    screen.view.pieces.filter((piece) => !seen.has(JSON.stringify(piece))).map(ring('new')),
    [...picked, place && { [place.sort]: place.name }, screen.view.agenda?.[0]?.place].map(ring('picked'))];
}

/** A place with no legal action is tried all the same, to learn the reason. */
function attempts(table) {
  return SORTS.map((sort) => Object.keys(table.screen.places[sort]).map((name) => circle(table.screen, sort, name, {
    r: sort === 'hex' ? REACH.hex : 14,
    class: 'attempt',
    'data-attempt': `${sort} ${name}`,
    onclick: () => {
      const action = attemptAt(table, sort, name);
      if (action) table.act(action);
    },
  })));
}

function spots(table) {
  const { screen } = table;
  const { free } = currentDraft(table);
  // A spot rings whatever is drawn on its place, so as not to hide it.
  const drawn = [...screen.view.pieces, ...screen.view.marks, ...screen.view.artwork?.figures ?? []];
  return targets(table).sort((one, other) => SORTS.indexOf(one.sort) - SORTS.indexOf(other.sort))
    .map(({ sort, name, click }) => {
      const taken = sort !== 'hex' && drawn.some((thing) => thing[sort] === name);
      return svg('g', {
        class: classes('spot', sort, free ? 'untested' : 'legal', taken && 'taken'),
        role: 'button',
        tabindex: 0,
        'aria-label': `${sort} ${name}`,
        'data-key': `${sort} ${name}`,
        onclick: click,
      }, circle(screen, sort, name, { r: REACH[sort], class: 'reach' }, svg('title', {}, name)),
      circle(screen, sort, name, { r: DOT[taken ? 'taken' : sort], class: 'dot' }));
    });
}

/** Whether some spot is in the part of the board that is shown. */
function isInSight() {
  const frame = $('board').getBoundingClientRect();
  return [...board.querySelectorAll('.spot:not(.hex)')].map((spot) => spot.getBoundingClientRect()).some((box) =>
    box.right > frame.left && box.left < frame.right && box.bottom > frame.top && box.top < frame.bottom);
}

const scale = () => board.getScreenCTM().a;

/** Zooms in or out, so that the picture stays where it is under a point of the window. */
function setZoom(next, point) {
  const anchor = point?.matrixTransform(board.getScreenCTM().inverse());
  if (next && !zoom) board.style.setProperty('--scale', Math.max(FINGER_SCALE, 1.5 * scale()));
  zoom = next;
  board.style.setProperty('--units', `${board.viewBox.baseVal.width}px`);
  $('board').classList.toggle('zoomed', Boolean(zoom));
  $('zoom').setAttribute('aria-pressed', Boolean(zoom));
  if (anchor) {
    const moved = anchor.matrixTransform(board.getScreenCTM());
    $('board').scrollBy(moved.x - point.x, moved.y - point.y);
  }
  // On a small board, numbers and harbors shrink less than the rest.
  board.style.setProperty('--boost', Math.min(1.7, Math.max(1, LEGIBLE_SCALE / scale())));
}

export function watchBoard() {
  let byFinger = false;
  $('board').addEventListener('pointerdown', (event) => { byFinger = event.pointerType === 'touch'; });
  // A finger cannot tell a small board's corners from its sides, so its first tap looks closer.
  $('board').addEventListener('click', (event) => {
    if (byFinger && event.detail > 0 && !zoom && scale() < LEGIBLE_SCALE && !event.target.closest('.spot.hex')) {
      event.stopPropagation();
      setZoom('tap', new DOMPoint(event.clientX, event.clientY));
    }
  }, true);
  $('board').addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!event.repeat) event.target.onclick?.();
  });
  $('zoom').onclick = () => {
    const { x, y, width, height } = $('board').getBoundingClientRect();
    setZoom(zoom ? undefined : 'button', new DOMPoint(x + width / 2, y + height / 2));
  };
  new ResizeObserver(() => board && setZoom(zoom)).observe($('board'));
}
