package io.github.catanengine.bots;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.PlayerView;
import io.github.catanengine.actions.Action;
import io.github.catanengine.events.Event;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Limits bots' thinking time, by running each on a thread that can be given up. */
final class Clock {
  /** Java cannot stop a thread, and many that spin would leave no time for the other bots. */
  private static final int MOST_STUCK = 3;

  private static final Duration TIME_TO_LEAVE = Duration.ofSeconds(5);
  private static final ThreadFactory DAEMONS =
      new ThreadFactoryBuilder().setDaemon(true).setNameFormat("bot-%d").build();

  private final Duration limit;
  private final Duration timeToLeave;
  private final Map<ExecutorService, Entrant> stuck = new ConcurrentHashMap<>();

  Clock(Duration limit) {
    this(limit, TIME_TO_LEAVE);
  }

  Clock(Duration limit, Duration timeToLeave) {
    this.limit = limit;
    this.timeToLeave = timeToLeave;
  }

  /** Returns a new bot of an entrant, which throws ForfeitException when its time is up. */
  Bot time(Entrant entrant, RandomGenerator random) {
    stuck.keySet().removeIf(ExecutorService::isTerminated);
    if (Collections.frequency(stuck.values(), entrant) >= MOST_STUCK) {
      throw new ForfeitException(
          "is still thinking in " + MOST_STUCK + " earlier games, and ignores interrupts");
    }
    return new Timed(entrant, random);
  }

  private record News(List<Event> events, PlayerView view) {}

  /** Keeps the news until the next choice, as a change of thread costs more than most actions. */
  private final class Timed implements Bot {
    private final ExecutorService thread = Executors.newSingleThreadExecutor(DAEMONS);
    private final Entrant entrant;
    private final RandomGenerator random;
    private List<News> unheard = new ArrayList<>();

    private volatile boolean leaving;

    /** Only its own thread touches it. */
    private @Nullable Bot bot;

    Timed(Entrant entrant, RandomGenerator random) {
      this.entrant = entrant;
      this.random = random;
    }

    @Override
    public Action choose(PlayerView view) {
      return call(upToDate -> upToDate.choose(view));
    }

    @Override
    public void observe(List<Event> events, PlayerView view) {
      unheard.add(new News(events, view));
    }

    @Override
    public void leaveTable() {
      try {
        if (!unheard.isEmpty()) {
          Bot unused = call(Function.identity());
        }
      } finally {
        dismiss();
      }
    }

    /** A bot that is still busy with an earlier call leaves whenever it is done. */
    private void dismiss() {
      Future<?> left = thread.submit(this::leave);
      thread.shutdown();
      await(
          left,
          Collections.max(List.of(limit, timeToLeave)),
          () -> {
            stuck.put(thread, entrant);
            if (leaving) {
              left.cancel(true);
            }
          });
    }

    private void leave() {
      leaving = true;
      if (bot != null) {
        bot.leaveTable();
      }
    }

    private <T> T call(Function<Bot, T> question) {
      List<News> news = unheard;
      unheard = new ArrayList<>();
      Future<T> answer = thread.submit(() -> question.apply(afterHearing(news)));
      return await(answer, limit, () -> answer.cancel(true));
    }

    private Bot afterHearing(List<News> news) {
      if (bot == null) {
        bot = entrant.newBot(random);
      }
      for (News one : news) {
        bot.observe(one.events(), one.view());
      }
      return bot;
    }
  }

  @CanIgnoreReturnValue
  private static <T> T await(Future<T> answer, Duration time, Runnable giveUp) {
    try {
      return Uninterruptibles.getUninterruptibly(answer, time);
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e.getCause());
    } catch (TimeoutException e) {
      giveUp.run();
      String seconds = BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
      throw new ForfeitException("took more than " + seconds + " s");
    }
  }
}
