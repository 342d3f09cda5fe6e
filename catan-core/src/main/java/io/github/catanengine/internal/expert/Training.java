package io.github.catanengine.internal.expert;

import io.github.catanengine.GameConfig;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Improves a network by self-play. After each game it studies lessons from the latest ones. */
public final class Training {
  private static final int LESSONS_KEPT = 120_000;
  private static final int LESSONS_IN_A_STEP = 128;
  private static final int STEPS_AFTER_A_GAME = 3;

  /** The learning rate falls from this to 0 over the games. */
  private static final float FIRST_RATE = 0.0007f;

  /** The rate first rises over so many games, whose lessons are too few to be trusted. */
  private static final float WARM_UP = 300;

  private Training() {}

  /** Plays some games, at each of the tables in turn, and returns what the network has become. */
  public static Network run(
      Network start, List<GameConfig> tables, int games, RandomGenerator random) {
    Learner learner = new Learner(start);
    List<Lesson> lessons = new ArrayList<>();
    for (int game = 0; game < games; game++) {
      GameConfig table = tables.get(game % tables.size());
      for (Lesson lesson : new SelfPlay(table, learner.network, random).play()) {
        if (lessons.size() < LESSONS_KEPT) {
          lessons.add(lesson);
        } else {
          lessons.set(random.nextInt(LESSONS_KEPT), lesson);
        }
      }
      float rate = FIRST_RATE * Math.min(1, (game + 1) / WARM_UP) * (games - game) / games;
      for (int step = 0; step < STEPS_AFTER_A_GAME && !lessons.isEmpty(); step++) {
        for (int i = 0; i < LESSONS_IN_A_STEP; i++) {
          learner.study(lessons.get(random.nextInt(lessons.size())));
        }
        learner.step(rate);
      }
    }
    return learner.network;
  }
}
