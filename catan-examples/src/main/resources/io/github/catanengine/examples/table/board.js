// The library's picture of the board, with a spot to click on each of its places.

import { $, fill, svg } from './parts.js';

/** The types of action that are played by clicking a place, by the sort of that place. */
export const ON_BOARD = { hex: ['robber'], side: ['road'], corner: ['settle', 'city'] };
const RADIUS = { hex: 42, side: 9, corner: 10, taken: 20 };

export function drawBoard(table) {
  const { picture, places, view, colors } = table.screen;
  const board = new DOMParser().parseFromString(picture, 'image/svg+xml').documentElement;
  board.querySelector('title').remove();
  board.style.setProperty('--color', colors[view.viewer]);
  if (view.turn.rolled && view.lastRoll) {
    const total = view.lastRoll.reduce((sum, face) => sum + face);
    board.querySelectorAll(`[data-token="${total}"]`).forEach((token) => token.classList.add('rolled'));
  }
  for (const sort of table.open ? Object.keys(ON_BOARD) : []) {
    const legal = ON_BOARD[sort].flatMap((type) => table.legal(type));
    if (sort === 'hex' && legal.length === 0) continue;
    for (const [place, at] of Object.entries(places[sort])) {
      board.append(spot(table, sort, place, at, legal.filter((action) => action[sort] === place)));
    }
  }
  fill($('board'), board);
}

function spot(table, sort, place, [cx, cy], actions) {
  const { pieces, viewer } = table.screen.view;
  const mine = sort === 'corner' && pieces.some((it) => it.corner === place && it.player === viewer);
  // A place with no legal action is tried all the same, to learn the reason.
  const action = actions[0] ?? { type: mine ? 'city' : ON_BOARD[sort][0], [sort]: place };
  const legal = actions.length > 0;
  const chosen = sort === 'hex' && table.draft.choice?.actions[0].hex === place;
  return svg('circle', {
    cx, cy,
    r: RADIUS[mine ? 'taken' : sort],
    class: ['spot', sort, legal && 'legal', mine && 'taken', chosen && 'chosen'].filter(Boolean).join(' '),
    role: legal && 'button',
    tabindex: legal && 0,
    'data-action': action.type,
    'data-key': `${sort} ${place}`,
    onclick: () => (actions.length > 1
      ? table.pick({ choice: { title: 'Whom do you rob?', actions } })
      : table.act(action)),
  }, legal && svg('title', {}, `${action.type} ${place}`));
}
