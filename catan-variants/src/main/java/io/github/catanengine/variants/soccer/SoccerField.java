package io.github.catanengine.variants.soccer;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Direction;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Step;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;

/**
 * Soccer Field, {@code soccer-field}: one pasture becomes a {@link Pitch}. Those who build on its
 * two team spots play a {@link Match} whenever its number is rolled, and those on its other corners
 * may bet.
 *
 * <p>A match holds up the turn in the phases {@link #BETS}, {@link #KICKS} and {@link #PRIZES},
 * awaiting one player at a time. It concerns resources only: commodities are neither staked nor
 * won, and a team spot still produces them.
 */
public final class SoccerField extends Variant {
  /** Starts a match, after each production of the field's number. */
  public static final Step MATCH = Step.named("soccer-match");

  /** A spectator's {@link Bet} or {@link NoBet}. */
  public static final Phase BETS = Phase.named("match-bets");

  /** A team's {@link Kick}. */
  public static final Phase KICKS = Phase.named("match-kicks");

  /** A team's {@link TakePrize}. */
  public static final Phase PRIZES = Phase.named("match-prizes");

  /** The open pile in which staked cards lie until the bets settle. */
  public static final Pile STAKES = Pile.named("stakes");

  /** Refuses a building on a team spot to the holder of the other one. */
  public static final Refusal.Code SECOND_TEAM_SPOT = Refusal.Code.named("second-team-spot");

  /** Refuses a bet on a side that is not in the match. */
  public static final Refusal.Code NOT_IN_MATCH = Refusal.Code.named("not-in-match");

  /** Which neighbours a corner of the field ignores under the distance rule. */
  public enum Distance {
    /** All of them. */
    FREE,
    /** The other corners of the field. */
    FIELD_ONLY
  }

  private static final Setting<Hex> HEX =
      Setting.hex("hex", "the pasture that becomes the field; by default the seed picks one");
  private static final Setting<Direction> GOALS =
      Setting.choice(
          "goals",
          List.of(Direction.N, Direction.NE, Direction.NW),
          Direction::name,
          Direction.N,
          "one team spot; the other is the opposite corner");
  private static final Setting<Distance> DISTANCE =
      Setting.choice(
          "distance",
          Distance.FREE,
          "which neighbours a field corner ignores: all, or other field corners");
  private static final Setting<Integer> SPECTATOR_CITY =
      Setting.number("spectator-city", 2, 1, 2, "how much wool a city on a spectator spot takes");
  private static final SoccerField STANDARD = new SoccerField(new Factory().defaults());

  /** Resolving to the same object again lets the engine reuse the rules that it defined. */
  private final Map<Hex, SoccerField> placed = new ConcurrentHashMap<>();

  private SoccerField(Settings settings) {
    super(settings);
  }

  /** Returns the variant with every setting at its default, on a pasture that the seed picks. */
  public static SoccerField standard() {
    return STANDARD;
  }

  /** Returns this variant on a given hex. A game refuses it unless that hex is a pasture. */
  public SoccerField withHex(Hex hex) {
    return new SoccerField(settings().with(HEX, hex));
  }

  /**
   * Returns this variant with the team spots on one corner and its opposite. The default is N.
   *
   * @throws IllegalArgumentException unless the corner is N, NE or NW
   */
  public SoccerField withGoals(Direction corner) {
    return new SoccerField(settings().with(GOALS, corner));
  }

  /** Returns this variant with another waiver of the distance rule. The default is free. */
  public SoccerField withDistance(Distance distance) {
    return new SoccerField(settings().with(DISTANCE, distance));
  }

  /**
   * Returns this variant with another yield for a city on a spectator spot. The default is 2.
   *
   * @throws IllegalArgumentException unless it is 1 or 2
   */
  public SoccerField withSpectatorCity(int wool) {
    return new SoccerField(settings().with(SPECTATOR_CITY, wool));
  }

  /**
   * Returns 1000: late, so as to have the last word on what the field yields and to interrupt
   * first.
   */
  @Override
  public int order() {
    return 1000;
  }

  @Override
  public SoccerField resolve(Board board, RandomGenerator random) {
    List<Hex> pastures = new ArrayList<>(board.hexesOf(Terrain.PASTURE));
    pastures.removeIf(hex -> board.token(hex).isEmpty());
    checkArgument(!pastures.isEmpty(), "soccer-field needs a pasture, and the board has none");
    Optional<Hex> chosen = settings().find(HEX);
    if (chosen.isEmpty()) {
      return placed.computeIfAbsent(pastures.get(random.nextInt(pastures.size())), this::withHex);
    }
    checkArgument(
        pastures.contains(chosen.get()),
        "soccer-field needs a pasture, and %s is none on this board; valid: %s",
        chosen.get(),
        pastures);
    return this;
  }

  @Override
  public void define(Rules rules) {
    Pitch pitch = pitch();
    FieldRules.defineBuilding(rules, pitch, settings().get(DISTANCE));
    FieldRules.defineProduction(rules, pitch, settings().get(SPECTATOR_CITY));
    Match.declare(rules);
    MatchActions.define(rules, pitch);
    Referee.define(rules, pitch);
    MatchFeatures.define(rules, pitch);
    SoccerHelp.define(rules.help());
    rules.marks(game -> Markings.of(pitch));
  }

  @Override
  public boolean isShareable() {
    return true;
  }

  Pitch pitch() {
    return new Pitch(settings().get(HEX), settings().get(GOALS));
  }

  /** Makes the variant by name, for registries. */
  public static final class Factory extends VariantFactory {
    /** Declares the name and the settings. */
    public Factory() {
      super(
          "soccer-field",
          "One pasture is a soccer field, where teams play for prizes and spectators bet.",
          SoccerField::new,
          HEX,
          GOALS,
          DISTANCE,
          SPECTATOR_CITY);
    }
  }
}
