// Talks to the server and shows what it sends. What is legal comes from the view's list, why
// something is not from the server's refusal, and what an action needs from the game's guide: no
// script here knows a rule.

import { drawBoard, watchBoard } from './board.js';
import { drawControls } from './controls.js';
import { showHelp } from './dialogs.js';
import { drawHand } from './hand.js';
import { $, fill, told } from './parts.js';
import { drawStatus } from './status.js';

const IDLE_POLL_MS = 700;
const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PIXELS = 16;
const SILENCE = 'The table does not answer: see its terminal. Trying again…';

const table = {
  screen: null,
  /** What the person has picked so far toward their next action: see composer.js. */
  draft: {},
  /** The pieces as the person left them, so that the board can point out what the others did. */
  piecesSeen: null,
  /** Whether the game awaits the person, and no bot goes first. */
  get open() {
    return !this.screen.botToMove && this.screen.view.awaited.includes(this.screen.view.viewer);
  },
  /** The legal actions, or those of one type. Some variants allow some while the bots move. */
  legal(type) {
    const { view, botToMove } = this.screen;
    if (botToMove && view.awaited.includes(view.viewer)) return [];
    return view.legalActions.filter((action) => !type || action.type === type);
  },
  pick(draft) {
    this.draft = draft;
    $('refusal').textContent = '';
    draw();
  },
  act,
};

/** Which run of the server the page belongs to. */
let tableId;
let acting = false;
let timer;

/** Returns the server's new screen or refusal, or neither if nothing has happened. */
async function request(path, options) {
  try {
    const response = await fetch(path, { ...options, headers: tableId && { 'X-Table': tableId } });
    tableId ??= response.headers.get('X-Table');
    if (tableId !== response.headers.get('X-Table')) {
      location.reload();
      return {};
    }
    if ($('refusal').textContent === SILENCE) $('refusal').textContent = '';
    if (response.status === 204) return {};
    return { [response.ok ? 'screen' : 'refusal']: await response.json() };
  } catch {
    return { refusal: { message: SILENCE } };
  }
}

async function act(action) {
  if (acting) return;
  const { viewer, version } = table.screen.view;
  acting = true;
  document.body.dataset.state = 'busy';
  const reply = await request(`act?version=${version}`,
    { method: 'POST', body: JSON.stringify({ player: viewer, ...action }) });
  acting = false;
  if (reply.screen) table.piecesSeen = reply.screen.view.pieces;
  receive(reply);
}

/** Asks what has happened. The server moves the bots, at one pace however many pages ask. */
async function follow() {
  const pace = $('pace').value && !table.draft.verb ? `&pace=${$('pace').value}` : '';
  receive(await (table.screen
    ? request(`follow?version=${table.screen.view.version}${pace}`, { method: 'POST' })
    : request('screen')));
}

function receive({ screen, refusal }) {
  // Replies may overtake each other.
  const isNews = screen && screen.view.version > (table.screen?.view.version ?? -1);
  if (isNews) {
    table.screen = screen;
    table.piecesSeen ??= screen.view.pieces;
    table.pick({});
    drawStatus(screen);
  }
  if (refusal) fill($('refusal'), table.screen ? told(table.screen, refusal.message) : refusal.message);
  const { view, botToMove } = table.screen ?? {};
  if (!acting) document.body.dataset.state = view?.winner ? 'over' : botToMove ? 'bots' : 'yours';
  clearTimeout(timer);
  timer = setTimeout(follow, (isNews && botToMove && $('pace').value) || IDLE_POLL_MS);
}

function draw() {
  // Drawing replaces the buttons, so the keyboard's place is found again by its key.
  const focused = document.activeElement?.dataset.key;
  drawBoard(table);
  drawControls(table);
  drawHand(table);
  if (focused) document.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
}

// The reply to a click is drawn before the second half of a double click or tap comes, which would
// then buy again, or press whatever has taken the first one's place. Only counters want every click.
let lastClick;
addEventListener('click', (event) => {
  if (event.detail === 0) return;
  const isSecondHalf = lastClick && event.timeStamp - lastClick.timeStamp < DOUBLE_CLICK_MS
    && Math.hypot(event.clientX - lastClick.clientX, event.clientY - lastClick.clientY) < DOUBLE_CLICK_PIXELS;
  if (isSecondHalf) event.stopPropagation();
  else lastClick = event.target.closest('[data-counts]') ? null : event;
}, true);
addEventListener('keydown', (event) => {
  if (event.repeat && (event.key === 'Enter' || event.key === ' ')) event.preventDefault();
}, true);

$('pace').value = localStorage.pace ?? $('pace').value;
$('pace').onchange = () => { localStorage.pace = $('pace').value; };
$('menu').onclick = () => showHelp(table);
$('unfold').onclick = () => $('unfold').setAttribute('aria-pressed', $('status').classList.toggle('unfolded'));
$('status').onclick = $('unfold').onclick;
watchBoard();
follow();
