// What there is only to read: the players, the table's gauges, the latest match and the log.

import { heldCards } from './composer.js';
import { $, chips, classes, count, dice, drawing, explain, fill, html, player, spaced, told } from './parts.js';

export function drawStatus(screen) {
  const { view } = screen;
  fill($('players'), view.players.map((seat) => seatPanel(screen, seat)));
  // A variant that draws gauges has chosen which of the table's numbers are worth showing.
  const shared = gauges(screen, null);
  fill($('gauges'), shared.length > 0 ? shared : amounts(screen, view.counters));
  fill($('own'), gauges(screen, view.viewer));
  drawMatch(screen);
  drawLog(screen);
}

function seatPanel(screen, seat) {
  const { view } = screen;
  const mine = seat.name === view.viewer;
  const inHand = mine ? heldCards(screen).map((held) => held.name) : [];
  const gauged = gaugesOf(screen, seat.name).map((gauge) => gauge.name);
  const holdings = Object.entries({ ...seat.holdings, ...seat.developmentCards })
    .filter(([name]) => !inHand.includes(name) && !gauged.includes(name));
  const awards = Object.keys(view.awards).filter((award) => view.awards[award] === seat.name);
  const onTurn = (view.winners ?? [view.winner ?? view.turn.player]).includes(seat.name);
  const facts = [
    seat.resigned && 'resigned',
    seat.developmentCardCount > 0 && `${seat.developmentCardCount} development`,
    seat.played.knight > 0 && count(seat.played.knight, 'knight'),
    `road ${seat.roadLength}`];
  return html('div', { class: classes('player', mine && 'mine', onTurn && 'on-turn', seat.resigned && 'resigned') },
    html('span', { class: 'who' }, player(screen, seat.name), mine && html('small', {}, ' you')),
    html('span', { class: 'cards', title: count(seat.handSize, 'card') }, seat.handSize),
    html('span', { class: 'score', title: 'Points' },
      mine ? view.points : seat.visiblePoints, html('small', {}, `/${seat.winningScore}`)),
    html('div', { class: 'details row' },
      facts.filter(Boolean).map((fact) => html('span', {}, fact)),
      gauges(screen, seat.name),
      amounts(screen, Object.fromEntries(holdings)),
      awards.map((award) => html('span', { class: 'badge' }, spaced(award))),
      seat.hand && chips(screen, seat.hand)));
}

const gaugesOf = ({ view }, owner) => view.artwork?.gauges.filter((gauge) => gauge.owner === owner) ?? [];

/** A player's gauges, or with no owner the table's. */
const gauges = (screen, owner) => gaugesOf(screen, owner).map(({ name, look, value, steps, note }) =>
  html('span', { class: 'gauge', title: [spaced(name), explain(screen, name)].filter(Boolean).join(': ') },
    drawing(look, screen.colors[owner]), html('span', { class: 'caption' }, `${spaced(name)} `),
    html('b', {}, value), steps && `/${steps}`, note && html('small', {}, ` ${note}`)));

const amounts = (screen, counts = {}) => Object.entries(counts)
  .filter(([name, number]) => number !== 0 && !screen.countersOfTurn.includes(name))
  .map(([name, number]) => html('span', { title: explain(screen, name) }, `${spaced(name)} `, html('b', {}, number)));

function drawMatch(screen) {
  const { match } = screen;
  if (!match) return;
  $('match').classList.toggle('live', match.live);
  fill($('match'),
    html('h2', {}, match.live ? 'Match in progress' : 'Last match'),
    html('div', { class: 'sides' }, match.sides.map((side, i) => {
      const kick = match.kicks[i];
      return html('div', {}, html('b', {}, told(screen, side)), ' ',
        kick && [dice(kick.dice), kick.bonus > 0 && html('small', {}, ` +${kick.bonus}`)], ' ',
        html('b', {}, kick ? kick.score : '–'));
    })),
    match.result && html('p', {}, html('b', {}, told(screen, match.result))),
    match.notes.map((note) => html('small', {}, told(screen, note))));
}

/** Adds the new lines. The style sheet keeps the last in sight, unless the person has scrolled back. */
function drawLog(screen) {
  if (!$('log').firstChild) {
    fill($('log'), screen.guide.variants.map(({ title, text }) => html('li', { class: 'about' }, html('b', {}, `${title}. `), text)));
  }
  const last = Number($('log').lastChild?.value ?? 0);
  for (const line of screen.log.filter((it) => it.number > last)) {
    $('log').append(html('li', { value: line.number, class: line.startsTurn && 'turn' }, told(screen, line.text)));
  }
}
