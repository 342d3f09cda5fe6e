package io.github.catanengine.internal.expert;

import io.github.catanengine.CardCounter;
import io.github.catanengine.PlayerView;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The expert in one seat of one game: it counts cards, and decides on deals that fit the count. */
public final class Seat {
  private final Network network;
  private final int budget;
  private final int offers;
  private final RandomGenerator random;
  private @Nullable CardCounter counter;
  private @Nullable Faculties faculties;

  private record Faculties(Mind mind, Trader trader) {}

  /** Takes a seat, which the first view tells. */
  public Seat(Network network, int budget, int offers, RandomGenerator random) {
    this.network = network;
    this.budget = budget;
    this.offers = offers;
    this.random = random;
  }

  /** Hears of an action. If it has missed one, or one was taken back, it counts afresh. */
  public void observe(List<Event> events, PlayerView view) {
    counter =
        counter != null && counter.view().version() + 1 == view.version()
            ? counter.after(events, view)
            : CardCounter.of(view);
    events.forEach(faculties(view).trader()::observe);
  }

  /** Returns the viewer's next action. */
  public Action choose(PlayerView view) {
    List<Action> legal = List.copyOf(view.legalActions());
    if (legal.size() == 1 && !(legal.get(0) instanceof EndTurn)) {
      return legal.get(0);
    }
    CardCounter count =
        counter != null && counter.view().equals(view) ? counter : CardCounter.of(view);
    Deals deals = new Deals(() -> count.sample(random).playout(), random.nextLong());
    Player me = view.viewer().orElseThrow();
    Trader trader = faculties(view).trader();
    List<OpenOffer> asking =
        view.offers().stream().filter(it -> it.awaited().contains(me)).toList();
    return asking.isEmpty()
        ? faculties(view)
            .mind()
            .choose(legal, deals, planner -> trader.offer(deals.get(0), planner))
        : trader.answer(asking, legal, deals, (budget + 3) / 4);
  }

  private Faculties faculties(PlayerView view) {
    if (faculties == null) {
      Player me = view.viewer().orElseThrow();
      int seats = view.players().size();
      Observer observer = new Observer();
      Judge judge = new Judge(network, seats);
      faculties =
          new Faculties(
              new Mind(me, budget, observer, judge),
              new Trader(me, seats, offers, observer, judge));
    }
    return faculties;
  }
}
