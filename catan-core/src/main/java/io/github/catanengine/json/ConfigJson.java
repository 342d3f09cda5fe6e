package io.github.catanengine.json;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import io.github.catanengine.GameConfig;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.board.Board;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.internal.text.Reserved;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.ConfigException;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import io.github.catanengine.spi.VariantRegistry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** A configuration: players, options, variants, board and seed. */
final class ConfigJson {
  private static final Pattern SEED = Pattern.compile("-?[0-9]{1,19}");

  private ConfigJson() {}

  static Map<String, Object> write(GameConfig config) {
    Map<String, Object> out = new LinkedHashMap<>();
    out.put("players", Lists.transform(config.players(), Player::name));
    TableWriter.putIfAny(out, "displayNames", config.displayNames());
    out.put("options", config.options().toMap());
    out.put("variants", Lists.transform(config.variants(), ConfigJson::writeVariant));
    config.namedBoard().ifPresent(named -> out.put("board", Words.of(named)));
    config.customBoard().ifPresent(board -> out.put("board", BoardJson.write(board)));
    config.seed().ifPresent(seed -> out.put("seed", Long.toString(seed)));
    return out;
  }

  private static Object writeVariant(Variant variant) {
    return ImmutableMap.of("name", variant.name(), "settings", variant.settings().toMap());
  }

  static GameConfig read(Node node, Supplier<VariantRegistry> registry) {
    GameConfig.Builder builder = GameConfig.builder().withoutSeed();
    readSeed(node).ifPresent(builder::seed);
    return build(node, registry, builder);
  }

  /**
   * Reads the rules of a game in progress. Its seed is not asked for board or settings, since it
   * need not be the seed that the game began with.
   */
  static Ruleset readRules(Node node, Supplier<VariantRegistry> registry) {
    return node.judge(
        () -> Internals.resolve(build(node, registry, GameConfig.builder().withoutSeed())));
  }

  static OptionalLong readSeed(Node config) {
    return config
        .find("seed")
        .map(seed -> OptionalLong.of(seed.word(ConfigJson::parseSeed)))
        .orElse(OptionalLong.empty());
  }

  private static long parseSeed(String word) {
    Long seed = SEED.matcher(word).matches() ? Longs.tryParse(word) : null;
    if (seed == null) {
      throw new IllegalArgumentException(
          "a seed is a whole number of 64 bits, not " + Choices.quote(word));
    }
    return seed;
  }

  private static GameConfig build(
      Node node, Supplier<VariantRegistry> registry, GameConfig.Builder builder) {
    node.find("options")
        .ifPresent(options -> options.forEachMember(option -> readOption(option, builder)));
    List<Variant> variants =
        node.find("variants")
            .map(all -> all.list(one -> readVariant(one, one.judge(registry))))
            .orElse(ImmutableList.of());
    variants.forEach(builder::addVariant);
    Box box = node.find("variants").orElse(node).judge(() -> Box.of(variants));

    Node players = node.get("players");
    players.attempt(() -> box.checkSeats(players.size()));
    List<String> names = players.list(Node::word);
    players.attempt(() -> Reserved.checkPlayers(names, Set.of(), ConfigException::playerName));
    builder.players(names);
    node.forEachIn(
        "displayNames",
        text -> text.attempt(() -> builder.displayName(text.keyOf("player", names), text.text())));

    Optional<Node> board = node.find("board");
    if (board.isPresent() && board.get().isText()) {
      builder.board(board.get().oneOf("board", List.of(NamedBoard.values()), Words::of));
    } else if (board.isPresent()) {
      builder.board(
          board.get().<Board>object(spelled -> BoardJson.read(spelled, box, box.allowsBlankHexes)));
    }
    node.refuseOtherKeys();
    return node.judge(builder::build);
  }

  private static void readOption(Node option, GameConfig.Builder builder) {
    String key = option.keyOf("option", Options.standard().toMap().keySet());
    option.attempt(() -> builder.option(key, readSetting(option)));
  }

  /** Options and settings are written as words, but people give numbers as numbers. */
  private static String readSetting(Node node) {
    return node.isNumber() ? Integer.toString(node.number()) : node.word();
  }

  private static Variant readVariant(Node node, VariantRegistry registry) {
    VariantFactory factory =
        node.get("name").oneOf("variant", registry.factories(), VariantFactory::name);
    List<String> keys = Lists.transform(factory.settings(), Setting::key);
    Map<String, String> words = new LinkedHashMap<>();
    Optional<Node> settings = node.find("settings");
    settings.ifPresent(
        all -> all.forEachMember(one -> words.put(one.keyOf("setting", keys), readSetting(one))));
    node.refuseOtherKeys();
    return settings.orElse(node).judge(() -> factory.create(words));
  }
}
