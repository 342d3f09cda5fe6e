package io.github.catanengine.examples.table;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.catanengine.events.ActionApplied;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.OfferAccepted;
import io.github.catanengine.events.OfferDeclined;
import io.github.catanengine.events.OfferMade;
import io.github.catanengine.events.TurnEnded;
import io.github.catanengine.model.Player;
import java.util.List;

/**
 * How the others have answered the person's latest offer. It follows the events, since a view shows
 * an acceptance as one more offer, and a declined offer not at all.
 */
final class Answers {
  private final Player person;
  private final ObjectNode byName = JsonNodeFactory.instance.objectNode();

  Answers(Player person) {
    this.person = person;
  }

  /** Takes the events of one action. */
  void observe(List<Event> seen) {
    boolean picksAmongThem = seen.stream().anyMatch(OfferDeclined.class::isInstance);
    boolean offers = seen.stream().anyMatch(OfferMade.class::isInstance);
    for (Event event : seen) {
      if (event instanceof ActionApplied applied && applied.player().equals(person)) {
        if (offers || !picksAmongThem) {
          byName.removeAll();
        }
      } else if (event instanceof OfferAccepted answer && answer.offerer().equals(person)) {
        byName.put(answer.player().name(), "accepted");
      } else if (event instanceof OfferDeclined answer && answer.offerer().equals(person)) {
        byName.put(answer.player().name(), offers ? "countered" : "declined");
      } else if (event instanceof TurnEnded) {
        byName.removeAll();
      }
    }
  }

  ObjectNode toJson() {
    return byName;
  }
}
