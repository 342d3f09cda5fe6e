package io.github.catanengine.examples.table;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.CaseFormat;
import io.github.catanengine.ActionGuide;
import io.github.catanengine.Guide;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Explanation;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;

/** Tells the page what the game's rules declare. That is all that it knows of any variant. */
final class GuideJson {
  private GuideJson() {}

  static ObjectNode of(Guide guide) {
    ObjectNode out = JsonNodeFactory.instance.objectNode();
    explain(out.putObject("phase"), guide.phase());
    ArrayNode variants = out.putArray("variants");
    guide.variants().forEach(variant -> explain(variants.addObject(), variant));
    guide.words().forEach(out.putObject("words")::put);
    ArrayNode verbs = out.putArray("verbs");
    guide.actions().forEach(action -> verb(verbs.addObject(), action));
    return out;
  }

  private static void explain(ObjectNode out, Explanation help) {
    out.put("title", help.title()).put("text", help.text());
  }

  private static void verb(ObjectNode out, ActionGuide action) {
    out.put("type", action.codec().name());
    explain(out, action.help());
    out.put("listed", action.isListed()).put("timely", action.isTimely());
    action.variant().ifPresent(variant -> out.put("variant", variant));
    action.card().ifPresent(card -> out.put("card", card));
    action.price().ifPresent(price -> cards(out.putObject("price"), price));
    ArrayNode fields = out.putArray("fields");
    // The first field is the player.
    action.codec().fields().stream().skip(1).forEach(field -> field(fields.addObject(), field));
  }

  private static void cards(ObjectNode out, Cards cards) {
    cards.kinds().forEach(kind -> out.put(kind.name(), cards.count(kind)));
  }

  private static void field(ObjectNode out, Field<?, ?> field) {
    out.put("name", field.name());
    Form<?> form = field.form();
    for (; form.element().isPresent(); form = form.element().get()) {
      out.put(kindOf(form), true);
      form.words().keySet().forEach(word -> out.put("absent", word));
    }
    out.put("kind", kindOf(form));
    form.words().keySet().forEach(word -> out.withArray("choices").add(word));
  }

  private static String kindOf(Form<?> form) {
    return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_HYPHEN, form.kind().name());
  }
}
