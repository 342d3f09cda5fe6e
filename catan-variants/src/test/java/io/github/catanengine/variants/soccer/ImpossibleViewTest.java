package io.github.catanengine.variants.soccer;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.json.GameJson;
import io.github.catanengine.json.GameJsonException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ImpossibleViewTest {
  @Test
  void aMatchThatAwaitsSomebodyWithNoPartInItIsRefused() throws IOException {
    String text = Files.readString(Path.of("src/test/resources/impossible-match-view.json"));

    assertThatThrownBy(() -> GameJson.standard().readView(text))
        .isInstanceOf(GameJsonException.class)
        .hasMessageContaining("the variants cannot play on from here");
  }
}
