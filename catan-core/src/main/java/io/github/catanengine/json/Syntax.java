package io.github.catanengine.json;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Text to tree and back: the only class that touches Jackson. A tree is made of maps, lists,
 * strings, numbers and booleans, and an empty Optional is JSON's null.
 */
final class Syntax {
  static final int MOST_CHARACTERS = 8 << 20;
  static final int MOST_VALUES = 1_000_000;
  static final int MOST_LEVELS = 64;

  // Jackson has these two limits itself from 2.15 on, and may come upon them first.
  static final int LONGEST_NUMBER = 1000;
  static final int LONGEST_KEY = 50_000;

  private static final JsonFactory JACKSON =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .build()
          .setCharacterEscapes(new HtmlEscapes());

  /** Where Jackson's messages turn to its own configuration, which callers cannot change. */
  private static final Pattern ADVICE =
      Pattern.compile(": enable | \\((start marker|for \\w+ starting|not recog|consider enabling)");

  private int values;

  private Syntax() {}

  static Node parse(String text) {
    return Node.root(tree(text));
  }

  static Object tree(String text) {
    Node root = Node.root(Optional.empty());
    if (text.length() > MOST_CHARACTERS) {
      throw root.error("the text is longer than " + MOST_CHARACTERS + " characters");
    }
    try (JsonParser parser =
        JACKSON.createParser(text.startsWith("\uFEFF") ? text.substring(1) : text)) {
      try {
        if (parser.nextToken() == null) {
          throw root.error("the text is empty");
        }
        Object tree = new Syntax().read(parser, 1);
        if (parser.nextToken() != null) {
          throw root.error("more text follows the JSON");
        }
        return tree;
      } catch (JsonParseException e) {
        throw malformed(parser, e);
      } catch (JsonProcessingException e) {
        boolean atKey =
            parser.getParsingContext().inObject() && !parser.hasToken(JsonToken.FIELD_NAME);
        throw atKey ? longKey(parser) : longNumber(parser);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Jackson's exception is not kept as the cause, since its message may repeat the text. */
  private static GameJsonException malformed(JsonParser parser, JsonParseException e) {
    JsonLocation at = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
    String cause = ADVICE.split(e.getOriginalMessage(), 2)[0];
    return error(
        parser,
        "not JSON at line " + at.getLineNr() + ", column " + at.getColumnNr() + ": " + cause);
  }

  private static GameJsonException longNumber(JsonParser parser) {
    return error(parser, "the number is longer than " + LONGEST_NUMBER + " characters");
  }

  private static GameJsonException longKey(JsonParser parser) {
    return new GameJsonException(
        path(parser.getParsingContext().getParent()),
        "a key is longer than " + LONGEST_KEY + " characters",
        null);
  }

  private static String path(JsonStreamContext context) {
    if (context.inRoot()) {
      return "$";
    }
    String outer = path(context.getParent());
    if (context.hasCurrentName()) {
      return outer + Node.step(context.getCurrentName());
    }
    return context.inArray() && context.hasCurrentIndex()
        ? outer + Node.step(context.getCurrentIndex())
        : outer;
  }

  private static GameJsonException error(JsonParser parser, String reason) {
    return new GameJsonException(path(parser.getParsingContext()), reason, null);
  }

  private Object read(JsonParser parser, int level) throws IOException {
    if (++values > MOST_VALUES) {
      throw error(parser, "the text has more than " + MOST_VALUES + " values");
    } else if (level > MOST_LEVELS) {
      throw error(parser, "the text is nested more than " + MOST_LEVELS + " levels deep");
    } else if (parser.currentToken().isNumeric() && parser.getTextLength() > LONGEST_NUMBER) {
      throw longNumber(parser);
    }
    return switch (parser.currentToken()) {
      case START_OBJECT -> readObject(parser, level);
      case START_ARRAY -> readArray(parser, level);
      case VALUE_STRING -> parser.getText();
      case VALUE_NUMBER_INT -> parser.getNumberValue();
      case VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      default -> Optional.empty();
    };
  }

  private Object readObject(JsonParser parser, int level) throws IOException {
    Map<String, Object> members = new LinkedHashMap<>();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String key = parser.currentName();
      if (key.length() > LONGEST_KEY) {
        throw longKey(parser);
      } else if (members.containsKey(key)) {
        throw error(parser, "the key is given twice");
      }
      parser.nextToken();
      members.put(key, read(parser, level + 1));
    }
    return ImmutableMap.copyOf(members);
  }

  private Object readArray(JsonParser parser, int level) throws IOException {
    ImmutableList.Builder<Object> items = ImmutableList.builder();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(read(parser, level + 1));
    }
    return items.build();
  }

  static String print(Object tree) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = JACKSON.createGenerator(text)) {
      new Syntax().write(out, tree, 1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    checkArgument(
        text.getBuffer().length() <= MOST_CHARACTERS,
        "the JSON would be longer than %s characters",
        MOST_CHARACTERS);
    return text.toString();
  }

  private void write(JsonGenerator out, Object tree, int level) throws IOException {
    if (tree instanceof Optional<?> optional && optional.isPresent()) {
      write(out, optional.get(), level);
      return;
    }
    checkArgument(++values <= MOST_VALUES, "the JSON would have more than %s values", MOST_VALUES);
    checkArgument(level <= MOST_LEVELS, "the JSON would have more than %s levels", MOST_LEVELS);
    if (tree instanceof Map<?, ?> members) {
      out.writeStartObject();
      for (Map.Entry<?, ?> member : members.entrySet()) {
        out.writeFieldName(String.valueOf(member.getKey()));
        write(out, requireNonNull(member.getValue()), level + 1);
      }
      out.writeEndObject();
    } else if (tree instanceof List<?> items) {
      out.writeStartArray();
      for (Object item : items) {
        write(out, requireNonNull(item), level + 1);
      }
      out.writeEndArray();
    } else if (tree instanceof Optional) {
      out.writeNull();
    } else if (tree instanceof Boolean flag) {
      out.writeBoolean(flag);
    } else if (tree instanceof Number) {
      out.writeNumber(tree.toString());
    } else {
      out.writeString((String) tree);
    }
  }

  /** Escapes whatever could end a script element, or a line of JavaScript. */
  private static final class HtmlEscapes extends CharacterEscapes {
    private static final long serialVersionUID = 1;

    private final int[] ascii = standardAsciiEscapesForJSON();

    HtmlEscapes() {
      "<>&'".chars().forEach(character -> ascii[character] = ESCAPE_STANDARD);
    }

    @Override
    public int[] getEscapeCodesForAscii() {
      return ascii;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int character) {
      return character == 0x2028 || character == 0x2029
          ? new SerializedString("\\u" + Integer.toHexString(character))
          : null;
    }
  }
}
