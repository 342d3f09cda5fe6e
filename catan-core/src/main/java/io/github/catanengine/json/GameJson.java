package io.github.catanengine.json;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.Phrasebook;
import io.github.catanengine.PlayerView;
import io.github.catanengine.SampleGames;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Board;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.access.Lazy;
import io.github.catanengine.internal.rules.Wordings;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.spi.VariantRegistry;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Writes the values of a game as JSON, and reads them back equal. Immutable, and safe to share
 * between threads.
 *
 * <p>Every text is one object that states its {@code format} and {@code kind}, and later releases
 * read all earlier formats. Equal values give the same text, on one line, and that text is safe
 * inside an HTML {@code script} element. Variants and their types are found by name, never by
 * class.
 *
 * <p>Each {@code read} method throws {@link GameJsonException} for text that is malformed, too
 * large, of a newer format or impossible, or that names a variant when the installed ones cannot be
 * loaded. Each {@code write} method throws IllegalArgumentException rather than exceed the reader's
 * limits: 8,388,608 characters, 1,000,000 values and 64 levels.
 *
 * <p>This class needs {@code com.fasterxml.jackson.core:jackson-core}, 2.13 or later. On the module
 * path, the application must also say {@code requires com.fasterxml.jackson.core}, or add that
 * module.
 */
public final class GameJson {
  static final int FORMAT = 1;

  private final Supplier<VariantRegistry> variants;
  private final boolean withSentences;

  private GameJson(Supplier<VariantRegistry> variants, boolean withSentences) {
    this.variants = variants;
    this.withSentences = withSentences;
  }

  /**
   * Returns a reader and writer that knows the {@linkplain VariantRegistry#installed() installed}
   * variants.
   *
   * @throws IllegalStateException if Jackson is missing
   */
  public static GameJson standard() {
    requireJackson();
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    return new GameJson(Lazy.of(() -> VariantRegistry.installed(loader)), false);
  }

  private static void requireJackson() {
    try {
      Class<?> jackson =
          Class.forName(
              "com.fasterxml.jackson.core.JsonFactory", false, GameJson.class.getClassLoader());
      readModuleOf(jackson);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(
          "GameJson needs Jackson: add the dependency com.fasterxml.jackson.core:jackson-core, and"
              + " on the module path also 'requires com.fasterxml.jackson.core;'",
          e);
    }
  }

  /**
   * Jackson may be on the class path while this library is on the module path. This goes by
   * reflection, since Android has no modules.
   */
  private static void readModuleOf(Class<?> jackson) {
    try {
      Method moduleOf = Class.class.getMethod("getModule");
      Class<?> module = moduleOf.getReturnType();
      module
          .getMethod("addReads", module)
          .invoke(moduleOf.invoke(GameJson.class), moduleOf.invoke(jackson));
    } catch (NoSuchMethodException noModules) {
      // Without modules every class can be read.
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("a module may always read another", e);
    }
  }

  /** Returns a reader and writer that knows exactly the variants of a registry. */
  public GameJson withVariants(VariantRegistry registry) {
    requireNonNull(registry);
    return new GameJson(() -> registry, withSentences);
  }

  /**
   * Returns a writer that gives each refusal and event its {@link Sentence}'s key and arguments.
   * Readers pass over them, but those of release 1.0.0 refuse them.
   */
  public GameJson withSentences() {
    return new GameJson(variants, true);
  }

  /**
   * Returns the JSON Schema (draft 7) of every text that this class writes, for the base game and
   * the variants that it knows. It is read from their {@link SampleGames}.
   *
   * @throws IllegalArgumentException if one of them cannot be played
   */
  public String schema() {
    return schema(SampleGames.of(variants.get()));
  }

  /**
   * Returns the JSON Schema for some games.
   *
   * @throws IllegalArgumentException if there are none, or one cannot be played
   */
  public String schema(Collection<GameConfig> games) {
    checkArgument(!games.isEmpty(), "a schema needs at least one game");
    return Schema.write(games.stream().map(Internals::resolve).toList());
  }

  /** Returns a configuration, with its seed if it has one. */
  public String write(GameConfig config) {
    return document("config", ConfigJson.write(config));
  }

  /** Returns a snapshot of a game. It holds every secret, the seed included. */
  public String write(GameState game) {
    return document("snapshot", SnapshotJson.write(game));
  }

  /** Returns all that a viewer knows, with whatever a user interface would derive from it. */
  public String write(PlayerView view) {
    return document("view", ViewJson.write(view));
  }

  /**
   * Returns an action, legal or not.
   *
   * @throws IllegalArgumentException if games of that configuration have no such type of action
   */
  public String write(GameConfig config, Action action) {
    Ruleset rules = Internals.resolve(config);
    return document("action", Map.of("action", Family.actions(rules).write(action)));
  }

  /**
   * Returns events as they are given: the host's {@link Events}, or those {@linkplain Events#seenBy
   * seen by} a player.
   *
   * @throws IllegalArgumentException if games of that configuration have no such type of event
   */
  public String write(GameConfig config, Iterable<? extends Event> events) {
    Ruleset rules = Internals.resolve(config);
    List<Event> all = ImmutableList.copyOf(events);
    Map<String, Object> body = new LinkedHashMap<>();
    body.put("events", Lists.transform(all, Family.events(rules)::write));
    if (withSentences) {
      SentenceJson sentences = new SentenceJson(rules.places::canonical);
      body.put(
          "sentences",
          Lists.transform(
              all,
              event -> sentences.write(Wordings.sentence(rules.hooks.events.find(event), event))));
    }
    return document("events", body);
  }

  /** Returns an outcome of chance. */
  public String write(Outcome outcome) {
    return document("outcome", Map.of("outcome", Spellings.writeOutcome(outcome)));
  }

  /** Returns a refusal's code and message. */
  public String write(Refusal refusal) {
    Map<String, Object> body = new LinkedHashMap<>();
    body.put("code", refusal.code().name());
    body.put("message", refusal.message());
    if (withSentences) {
      body.putAll(new SentenceJson(place -> place).write(refusal.sentence()));
    }
    return document("refusal", body);
  }

  /**
   * Returns every key of a phrasebook, with its parameters and its English. It is not read back.
   */
  public String write(Phrasebook phrasebook) {
    return document(
        "phrasebook",
        Map.of("wordings", Lists.transform(phrasebook.wordings(), SentenceJson::write)));
  }

  /** Returns where a board's places lie, and which of them touch. It is not read back. */
  public String writeGeometry(Board board) {
    return document("geometry", GeometryJson.write(board));
  }

  /** Reads a configuration. One that gives no seed has none. */
  public GameConfig readConfig(String json) {
    return read(Syntax.parse(json), "config", root -> ConfigJson.read(root, variants));
  }

  /** Restores a game from its snapshot, once it has been found to be sound. */
  public GameState readState(String json) {
    return read(Syntax.parse(json), "snapshot", root -> SnapshotJson.read(root, variants));
  }

  /** Reads a view. Its derived values are worked out afresh, not read. */
  public PlayerView readView(String json) {
    return read(Syntax.parse(json), "view", root -> ViewJson.read(root, variants));
  }

  /**
   * Reads an action, as it is written or bare as a view lists it. Whether it is legal is for the
   * game to say, and whether its sender is its player is for the host to check.
   */
  public Action readAction(GameConfig config, String json) {
    Family<Action> family = Family.actions(Internals.resolve(config));
    Node node = Syntax.parse(json);
    return node.has("type") || !node.has("kind")
        ? family.read(node)
        : read(node, "action", root -> family.read(root.get("action")));
  }

  /** Reads events, redacted or not. Whether they fit a state is for {@link GameState#fold}. */
  public List<Event> readEvents(GameConfig config, String json) {
    Family<Event> family = Family.events(Internals.resolve(config));
    return read(
        Syntax.parse(json),
        "events",
        root -> {
          root.allow("sentences");
          return root.get("events").list(family::read);
        });
  }

  /** Reads an outcome of chance. */
  public Outcome readOutcome(String json) {
    return read(Syntax.parse(json), "outcome", root -> Spellings.readOutcome(root.get("outcome")));
  }

  /** Reads a refusal's code and message. Its sentence is that message, as prose. */
  public Refusal readRefusal(String json) {
    return read(
        Syntax.parse(json),
        "refusal",
        root -> {
          root.allow("key", "arguments");
          return Refusal.of(root.get("code").word(Refusal.Code::named), root.get("message").text());
        });
  }

  private static String document(String kind, Map<String, Object> body) {
    Map<String, Object> document = new LinkedHashMap<>();
    document.put("format", FORMAT);
    document.put("kind", kind);
    document.putAll(body);
    return Syntax.print(document);
  }

  private static <T> T read(Node root, String kind, Function<Node, T> body) {
    Node format = root.get("format");
    if (format.number(1, Integer.MAX_VALUE) > FORMAT) {
      throw format.error(
          "format " + format.number() + " is newer than this library, which reads up to " + FORMAT);
    }
    String found = root.get("kind").word();
    if (!found.equals(kind)) {
      throw root.get("kind").error("expected '" + kind + "', not " + Choices.quote(found));
    }
    return root.object(body);
  }
}
