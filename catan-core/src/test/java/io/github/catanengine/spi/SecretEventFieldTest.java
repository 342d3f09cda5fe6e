package io.github.catanengine.spi;

import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.Events;
import io.github.catanengine.Position;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.Event;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SecretEventFieldTest {
  record Whispered(Player listener, Optional<Resource> card) implements Event {}

  private static final Whispered WHISPER = new Whispered(BLUE, Optional.of(Resource.ORE));

  private static Events whisperHiding(String field) {
    Variant whispers =
        HouseRule.of(
            rules -> {
              rules.event(Whispered.class).secret(field, event -> List.of(event.listener()));
              HouseRule.act(rules, List.of(table -> table.emit(WHISPER)));
            });
    Position position = Position.of(Scene.config(whispers).build()).afterRoll(RED);
    return Scene.of(position.build()).play("red act 0").last();
  }

  @Test
  void onlyTheWitnessesSeeTheField() {
    Events events = whisperHiding("card");
    Whispered emptied = new Whispered(BLUE, Optional.empty());

    assertThat(events.seenBy(BLUE)).contains(WHISPER);
    assertThat(events.seenBy(RED)).contains(emptied).doesNotContain(WHISPER);
    assertThat(events.seenByOnlooker()).contains(emptied).doesNotContain(WHISPER);
  }

  @Test
  void theFieldMustBeOptional() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> whisperHiding("listener"))
        .withMessageContaining("the secret field listener of whispered must be optional");
  }
}
