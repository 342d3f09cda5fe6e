package io.github.catanengine.record;

import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Phrase;
import java.util.Collection;

/** The rest of a line, as a variant reads it. */
record LinePhrase(Line line, Arguments arguments) implements Phrase {
  @Override
  public boolean hasNext() {
    return line.hasArgument();
  }

  @Override
  public boolean atCount() {
    return Line.isCount(line.peek());
  }

  @Override
  public boolean skip(String word) {
    return line.skip(word);
  }

  @Override
  @SuppressWarnings("unchecked") // A form's kind fixes its type.
  public <T> T read(Form<T> form) {
    T value = (T) arguments.read(line, form);
    line.skipComma();
    return value;
  }

  @Override
  public String oneOf(Collection<String> words) {
    String word = arguments.choice(line, words);
    line.skipComma();
    return word;
  }

  @Override
  public void compare(String subject, Object fact, Object claim) {
    Checks.compare(line, subject, ": ", fact, claim);
  }
}
