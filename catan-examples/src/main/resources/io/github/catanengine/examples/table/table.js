// Talks to the server and shows what it sends. What is legal comes from the view's list, and why
// something is not comes from the server's refusal: no script here knows a rule.

import { drawBoard } from './board.js';
import { drawControls } from './controls.js';
import { $, chips, count, dice, fill, html, player, row, spaced, told } from './parts.js';

const table = {
  screen: null,
  /** What the person has picked so far toward their next action. */
  draft: {},
  /** Whether the person may click: the game awaits them, and no bot goes first. */
  get open() {
    return !this.screen.botToMove && this.screen.view.awaited.includes(this.screen.view.viewer);
  },
  /** The legal actions, or those of one type. */
  legal(type) {
    return this.open ? this.screen.view.legalActions.filter((it) => !type || it.type === type) : [];
  },
  act: (action) => send('act', { player: table.screen.view.viewer, ...action }),
  pick(changes) {
    Object.assign(this.draft, changes);
    $('refusal').textContent = '';
    draw();
  },
};

let busy = false;
let botTimer;

async function send(path, action) {
  if (busy) return;
  busy = true;
  document.body.dataset.state = 'busy';
  try {
    const response = await (path === 'screen' ? fetch(path)
      : fetch(`${path}?version=${table.screen.view.version}`, { method: 'POST', body: JSON.stringify(action) }));
    const reply = await response.json();
    $('refusal').textContent = response.ok ? '' : reply.message;
    if (response.ok) show(reply);
    else if (reply.code === 'stale') show(await (await fetch('screen')).json());
  } catch (error) {
    $('refusal').textContent = 'The table does not answer. Reload the page to try again.';
    throw error;
  } finally {
    busy = false;
    const { view, botToMove } = table.screen ?? {};
    document.body.dataset.state = view?.winner ? 'over' : botToMove ? 'bots' : 'yours';
  }
}

function show(screen) {
  table.screen = screen;
  table.draft = { tab: table.draft.tab };
  draw();
  drawLog(screen);
  clearTimeout(botTimer);
  if (screen.botToMove) botTimer = setTimeout(() => send('advance'), $('pace').value);
}

function draw() {
  // Drawing replaces the buttons, so the keyboard's place is found again by its key.
  const focused = document.activeElement?.dataset.key;
  drawBoard(table);
  drawPlayers(table.screen);
  drawMatch(table.screen);
  drawControls(table);
  if (focused) document.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus();
}

const counted = (things) => Object.entries(things).map(([name, number]) => `${number} ${spaced(name)}`).join(', ');

function drawPlayers(screen) {
  const { view } = screen;
  fill($('players'), view.players.map((seat) => {
    const mine = seat.name === view.viewer;
    const awards = Object.keys(view.awards).filter((award) => view.awards[award] === seat.name);
    return html('div', { class: (view.winners ?? [view.winner ?? view.turn.player]).includes(seat.name) ? 'player on-turn' : 'player' },
      html('span', {}, player(screen, seat.name), mine && ' (you)'),
      html('span', { class: 'score', title: 'Points' },
        mine ? view.points : seat.visiblePoints, html('small', {}, `/${seat.winningScore}`)),
      html('small', {}, `${count(seat.handSize, 'card')}, ${seat.developmentCardCount} development`,
        html('br'), `${count(seat.played.knight ?? 0, 'knight')}, road length ${seat.roadLength}`),
      seat.holdings && html('small', {}, counted(seat.holdings)),
      seat.hand && html('small', {}, chips(seat.hand), ' ', counted(seat.developmentCards)),
      awards.length > 0 && row(awards.map((award) => html('span', { class: 'badge' }, spaced(award)))));
  }));
}

function drawMatch(screen) {
  const { match } = screen;
  if (!match) return;
  $('match').classList.toggle('live', match.live);
  fill($('match'),
    html('h2', {}, match.live ? 'Match in progress' : 'Last match'),
    html('div', { class: 'sides' }, match.sides.map((side, i) => {
      const kick = match.kicks[i];
      return html('div', { class: 'stack' },
        html('b', {}, told(screen, side)),
        html('span', { class: 'score' }, kick ? kick.score : '–'),
        kick && html('small', {}, dice(kick.dice), kick.bonus > 0 && ` +${kick.bonus}`));
    })),
    match.result && html('p', {}, html('b', {}, match.result)),
    match.notes.map((note) => html('small', {}, told(screen, note))));
}

/** Adds the new lines, and follows them unless the person has scrolled back to read. */
function drawLog(screen) {
  const log = $('log');
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
  const last = Number(log.lastChild?.value ?? 0);
  for (const line of screen.log.filter((it) => it.number > last)) {
    log.append(html('li', { value: line.number, class: line.startsTurn && 'turn' }, told(screen, line.text)));
  }
  if (following) log.scrollTop = log.scrollHeight;
}

$('board').addEventListener('keydown', (event) => {
  if (event.key === 'Enter' || event.key === ' ') event.target.onclick?.();
});
send('screen');
