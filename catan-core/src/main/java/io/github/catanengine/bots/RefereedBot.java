package io.github.catanengine.bots;

import com.google.common.base.Throwables;
import io.github.catanengine.PlayerView;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.Resign;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.VariantFault;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Passes on what a bot may do, and reports the rest. */
final class RefereedBot implements Bot {
  private final String name;
  private final Player player;
  private final OfferLimit offers;
  private final Consumer<BotFault> onFault;

  /** Null once it has failed or left. */
  private @Nullable Bot bot;

  private int version;
  private boolean pestered;

  RefereedBot(
      String name,
      Player player,
      Supplier<Bot> maker,
      OfferLimit offers,
      Consumer<BotFault> onFault) {
    this.name = name;
    this.player = player;
    this.offers = offers;
    this.onFault = onFault;
    try {
      bot = maker.get();
    } catch (Throwable e) {
      blame(e);
    }
  }

  /** Says what is wrong with a bot's choice, if anything is. */
  static Optional<String> objection(@Nullable Action action, PlayerView view) {
    return action == null
        ? Optional.of("chose no action")
        : view.check(action)
            .map(refusal -> "chose '" + view.describe(action) + "', but " + refusal.message());
  }

  /** Says what a bot did by throwing. */
  static String deed(Throwable thrown) {
    return thrown instanceof ForfeitException
        ? String.valueOf(thrown.getMessage())
        : "threw " + thrown;
  }

  @Override
  public Action choose(PlayerView view) {
    version = view.version();
    Action action = ask(view);
    Optional<String> excess =
        action instanceof Offer offer ? offers.admit(offer, view) : Optional.empty();
    if (excess.isEmpty()) {
      return action;
    } else if (!pestered) {
      pestered = true;
      report(excess.get(), Optional.empty());
    }
    return view.defaultAction().orElseThrow();
  }

  private Action ask(PlayerView view) {
    if (bot != null) {
      try {
        Action action = bot.choose(view);
        Optional<String> objection = objection(action, view);
        if (objection.isPresent()) {
          throw new ForfeitException(objection.get());
        }
        return action;
      } catch (Throwable e) {
        blame(e);
      }
    }
    // A variant may forbid resigning.
    Action resign = Resign.of(player);
    return view.check(resign).isEmpty() ? resign : view.defaultAction().orElseThrow();
  }

  @Override
  public void observe(List<Event> events, PlayerView view) {
    version = view.version();
    if (bot != null) {
      try {
        bot.observe(events, view);
      } catch (Throwable e) {
        blame(e);
      }
    }
    if (view.winner().isPresent()) {
      leaveTable();
    }
  }

  @Override
  public void leaveTable() {
    dismiss().ifPresent(this::blame);
  }

  /** Returns what the bot threw as it left. */
  private Optional<Throwable> dismiss() {
    Bot leaving = bot;
    bot = null;
    try {
      if (leaving != null) {
        leaving.leaveTable();
      }
      return Optional.empty();
    } catch (Throwable e) {
      return Optional.of(e);
    }
  }

  /** A variant that fails while the bot looks ahead is not the bot's fault. */
  private void blame(Throwable thrown) {
    dismiss().filter(later -> !later.equals(thrown)).ifPresent(thrown::addSuppressed);
    if (VariantFault.in(thrown).isPresent()) {
      Throwables.throwIfUnchecked(thrown);
    }
    report(deed(thrown), Optional.of(thrown).filter(e -> !(e instanceof ForfeitException)));
  }

  private void report(String deed, Optional<Throwable> cause) {
    onFault.accept(BotFault.create(name, player, version, deed, cause));
  }
}
