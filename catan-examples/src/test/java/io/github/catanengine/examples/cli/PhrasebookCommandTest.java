package io.github.catanengine.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.Properties;
import org.junit.jupiter.api.Test;

class PhrasebookCommandTest {
  @Test
  void thePhrasebookIsAPropertiesFileWithTheParametersInComments() throws IOException {
    CatanCall call = CatanCall.of("phrasebook", "dice-deck");
    Properties texts = new Properties();
    texts.load(new StringReader(call.out()));
    assertThat(texts)
        .containsEntry("dice-deck/dice-drawn", "the pair {dice} leaves the dice deck")
        .containsEntry("refusal.off-board", "{place} is not on the board")
        .doesNotContainKey("soccer-field/match-won");
    assertThat(call.out()).contains("# [thief:player, card:resource, victim:player]");
    assertThat(call.err()).isEmpty();
  }

  @Test
  void itCanBeJson() {
    assertThat(CatanCall.of("phrasebook", "--json", "dice-deck").out())
        .startsWith("{\"format\":1,\"kind\":\"phrasebook\",");
  }

  @Test
  void theSchemaCoversTheVariantsNamed() {
    assertThat(CatanCall.of("schema", "card-trades").out())
        .contains("\"card-trades/card-offered\"", "\"road-built\"")
        .doesNotContain("soccer-field");
  }

  @Test
  void anUnknownVariantIsAWrongCall() {
    CatanCall call = CatanCall.of("schema", "chess");
    assertThat(call.status()).isEqualTo(Catan.WRONG_CALL);
    assertThat(call.err()).contains("chess");
  }
}
