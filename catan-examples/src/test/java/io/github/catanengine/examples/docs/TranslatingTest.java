package io.github.catanengine.examples.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.Phrasebook;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.VariantRegistry;
import java.util.List;
import org.junit.jupiter.api.Test;

class TranslatingTest {
  @Test
  void theSnippetSaysWhatItsCommentsSay() {
    assertThat(Translating.lines())
        .containsExactly("Mary Ann stiehlt Clay 1 Erz", "Erst muss Mary Ann um den Beginn würfeln");
  }

  @Test
  void theHouseRulesWordingIsListed() {
    assertThat(Phrasebook.of(VariantRegistry.of(List.of(new Translating.Alms()))).wordings())
        .map(Wording::toString)
        .contains("alms/not-needy: {player} already has {card:resource}");
  }
}
