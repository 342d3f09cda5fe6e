package io.github.catanengine.variants.fuzz;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Changes a few parts of a sound document, and holds it to the laws of {@link VariantJsonFuzzer}.
 * The result is always JSON, so most of it gets past the syntax to the variants' own checks.
 */
public final class ForgedJsonFuzzer {
  private static final List<Integer> NUMBERS =
      List.of(0, 1, 2, 3, 4, 5, 7, 13, 99, 255, 2047, 65_536, Integer.MAX_VALUE, -1);
  private static final int MOST_CHANGES = 4;
  private static final List<JsonNode> DOCUMENTS = new ArrayList<>();

  /** What the documents hold under each key. The items of a list go by its key and "[]". */
  private static final Map<String, List<JsonNode>> SEEN = new HashMap<>();

  static {
    ObjectMapper mapper = new ObjectMapper();
    for (String text : Seeds.documents()) {
      try {
        DOCUMENTS.add(mapper.readTree(text));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      note("", Iterables.getLast(DOCUMENTS));
    }
  }

  private static final List<List<JsonNode>> GAMES_AND_OTHERS =
      List.copyOf(
          DOCUMENTS.stream().collect(Collectors.partitioningBy(one -> one.has("config"))).values());

  private ForgedJsonFuzzer() {}

  private static void note(String key, JsonNode node) {
    List<JsonNode> seen = SEEN.computeIfAbsent(key, unused -> new ArrayList<>());
    if (!seen.contains(node)) {
      seen.add(node);
    }
    if (node.isArray()) {
      node.forEach(item -> note(key + "[]", item));
    }
    node.properties().forEach(member -> note(member.getKey(), member.getValue()));
  }

  /** Has the classes instrumented before an input is timed. */
  public static void fuzzerInitialize() {
    VariantJsonFuzzer.fuzzerInitialize();
  }

  public static void fuzzerTestOneInput(byte[] input) {
    VariantJsonFuzzer.accepts(forge(new Bytes(input)));
  }

  static String forge(Bytes bytes) {
    JsonNode document = bytes.pick(bytes.pick(GAMES_AND_OTHERS)).deepCopy();
    for (int i = 0; i < MOST_CHANGES && bytes.hasMore(); i++) {
      JsonNode state = document.path("variantState");
      if (state.isObject() && bytes.nextBoolean()) {
        changeWithin("variantState", state, bytes);
      } else {
        changeWithin("", document, bytes);
      }
    }
    return document.toString();
  }

  private static void changeWithin(String key, JsonNode node, Bytes bytes) {
    int way = bytes.nextInt(8);
    if (way == 7 || node.isEmpty()) {
      add(key, node, bytes);
    } else if (node instanceof ArrayNode list) {
      int at = bytes.nextInt(list.size());
      if (way == 6) {
        list.remove(at);
      } else {
        list.set(at, changed(key + "[]", list.get(at), bytes));
      }
    } else if (node instanceof ObjectNode object) {
      String name = bytes.pick(Lists.newArrayList(object.fieldNames()));
      if (way == 6) {
        object.remove(name);
      } else {
        object.set(name, changed(name, object.get(name), bytes));
      }
    }
  }

  /** Adds an item or a member that some document has in such a place. */
  private static void add(String key, JsonNode node, Bytes bytes) {
    JsonNode other = bytes.pick(SEEN.get(key));
    if (node instanceof ArrayNode list && other.isArray() && !other.isEmpty()) {
      list.add(other.get(bytes.nextInt(other.size())).<JsonNode>deepCopy());
    } else if (node instanceof ObjectNode object && other.isObject() && !other.isEmpty()) {
      String name = bytes.pick(Lists.newArrayList(other.fieldNames()));
      object.set(name, other.get(name).deepCopy());
    }
  }

  private static JsonNode changed(String key, JsonNode node, Bytes bytes) {
    if (node.isContainerNode() && bytes.nextInt(8) < 7) {
      changeWithin(key, node, bytes);
      return node;
    } else if (node.isNumber()) {
      return IntNode.valueOf(bytes.pick(NUMBERS));
    } else if (node.isBoolean()) {
      return BooleanNode.valueOf(!node.booleanValue());
    }
    return bytes.pick(SEEN.get(key)).deepCopy();
  }
}
