package io.github.catanengine.laws;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import io.github.catanengine.Feature;
import io.github.catanengine.GameState;
import io.github.catanengine.ObservationIndex;
import io.github.catanengine.PlayerView;
import io.github.catanengine.model.Player;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Observations in words, and the law that they keep secrets. */
public final class Observations {
  private Observations() {}

  /** Returns the cells that are not 0, each under its feature's name and its labels. */
  public static Map<String, Integer> cells(PlayerView view) {
    ObservationIndex index = ObservationIndex.of(view.config());
    float[] observation = observe(index, view);
    Map<String, Integer> all = new LinkedHashMap<>();
    for (Feature feature : index.features()) {
      cells(observation, feature)
          .forEach((key, n) -> all.put((feature.name() + " " + key).strip(), n));
    }
    return all;
  }

  /** Returns one feature's cells that are not 0, each under its labels. */
  public static Map<String, Integer> cells(PlayerView view, String feature) {
    ObservationIndex index = ObservationIndex.of(view.config());
    return cells(observe(index, view), index.feature(feature));
  }

  private static Map<String, Integer> cells(float[] observation, Feature feature) {
    List<List<String>> labels = Lists.cartesianProduct(feature.labels());
    Map<String, Integer> cells = new LinkedHashMap<>();
    for (int cell = 0; cell < labels.size(); cell++) {
      if (observation[feature.offset() + cell] != 0) {
        cells.put(String.join(" ", labels.get(cell)), (int) observation[feature.offset() + cell]);
      }
    }
    return cells;
  }

  private static float[] observe(ObservationIndex index, PlayerView view) {
    float[] observation = new float[index.size()];
    index.write(view, observation);
    return observation;
  }

  /**
   * Checks that each player observes the same in their view, in a playout, and in a game whose
   * secrets were dealt anew.
   */
  public static void assertSecretsDoNotShow(ObservationIndex index, GameState game) {
    SplittableRandom random = new SplittableRandom(game.version());
    float[] direct = new float[index.size()];
    for (Player viewer : game.players()) {
      PlayerView view = game.view(viewer);
      float[] expected = observe(index, view);
      for (GameState alike : List.of(game, view.sample(random))) {
        index.write(alike.playout(), viewer, direct);
        assertThat(direct).as("what %s observes of %s", viewer, game).isEqualTo(expected);
      }
    }
  }
}
