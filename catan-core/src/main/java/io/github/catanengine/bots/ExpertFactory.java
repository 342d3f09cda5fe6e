package io.github.catanengine.bots;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import io.github.catanengine.spi.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The {@link Expert} by name, with its settings in words. */
final class ExpertFactory {
  private static final Setting<Integer> BUDGET =
      Setting.number(
          "budget",
          Expert.USUAL_BUDGET,
          1,
          Expert.LARGEST_BUDGET,
          "How many actions of a kind it tries, and on how many deals.");
  private static final Setting<Integer> OFFERS =
      Setting.number(
          "offers",
          Expert.USUAL_OFFERS,
          0,
          Expert.MOST_OFFERS,
          "The most offers that it makes in a turn.");
  private static final Setting<String> WEIGHTS =
      Setting.of(
          "weights",
          "a file, or untrained",
          word -> word,
          word -> word,
          "What it judges by, if not by the library's weights.");

  static final BotFactory INSTANCE =
      BotFactory.of(
          "expert",
          "Plans its turns, trades, and judges by what it learned in self-play.",
          settings ->
              settings
                      .find(WEIGHTS)
                      .map(ExpertFactory::withWeights)
                      .orElseGet(Expert::standard)
                      .withBudget(settings.get(BUDGET))
                      .withOffers(settings.get(OFFERS))
                  ::newBot,
          BUDGET,
          OFFERS,
          WEIGHTS);

  private ExpertFactory() {}

  private static Expert withWeights(String source) {
    if (source.equals("untrained")) {
      return Expert.untrained();
    }
    Path file = Path.of(source);
    checkArgument(Files.isRegularFile(file), "there is no file of weights at %s", file);
    try {
      return Expert.untrained().withWeights(MoreFiles.asCharSource(file, UTF_8).read());
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot read weights from " + file + ": " + e, e);
    }
  }
}
