package io.github.catanengine.checker;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Throwables;
import com.google.common.collect.Lists;
import com.google.common.reflect.Reflection;
import io.github.catanengine.GameConfig;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Piece;
import io.github.catanengine.model.Award;
import io.github.catanengine.spi.ActionRule;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Table;
import io.github.catanengine.spi.Variant;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stands between variants and the engine, to name each hook while it runs and count how often it
 * takes effect. It goes by the shape of the SPI rather than by its methods, so a new kind of hook
 * needs nothing here. For one thread.
 */
final class Wiretap {
  /** Declarations that serve records and displays, and that a game need never call. */
  private static final Pattern OUTSIDE_PLAY =
      Pattern.compile("^\\S+ (notation|help|onPosition|holdings|feature|artwork|deadEnd)\\b");

  private final Pulse pulse = Pulse.current();
  private final Map<String, AtomicLong> effects = new LinkedHashMap<>();
  private final Set<String> guards = new HashSet<>();

  /** The hooks of the variant that is being defined, and whether a user's code declared each. */
  private final Map<String, Boolean> declared = new HashMap<>();

  /** How often hooks have changed a table. */
  private long changes;

  /** The game that a hook was last given, and its stand-in. */
  private @Nullable Relay lastGame;

  /** Returns a configuration whose variants are tapped. */
  GameConfig tap(GameConfig config) {
    return Seating.withVariants(config, Lists.transform(config.variants(), Tapped::new));
  }

  /** Adds how often each hook has taken effect, in the order of their declarations. */
  void addTo(Tally tally) {
    effects.forEach((hook, count) -> tally.count(Usage.Kind.HOOK, hook, count.get()));
    tally.guards.addAll(guards);
  }

  private final class Tapped extends Variant {
    private final Variant variant;

    Tapped(Variant variant) {
      super(variant.settings());
      this.variant = variant;
    }

    @Override
    public int order() {
      return variant.order();
    }

    @Override
    public void equip(Equipment box) {
      variant.equip(box);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Definitions are kept for variants that stay the same.
    public Variant resolve(Board board, RandomGenerator random) {
      Variant resolved = variant.resolve(board, random);
      return resolved == variant ? this : new Tapped(resolved);
    }

    @Override
    public Variant onOwnMap(int players, RandomGenerator random) {
      return new Tapped(variant.onOwnMap(players, random));
    }

    @Override
    public void define(Rules rules) {
      declared.clear();
      variant.define((Rules) new Relay(Rules.class, rules, name() + " ").proxy);
      if (declared.containsValue(true)) {
        // The others are the shared rules of a shipped variant, which a scenario cannot mend.
        effects.keySet().removeIf(hook -> !declared.getOrDefault(hook, true));
      }
    }
  }

  /** Passes a variant's calls on to an object of the engine's. */
  private final class Relay implements InvocationHandler {
    final Object target;
    final Object proxy;

    /** The variant and the calls that led to the object, with which the names of hooks begin. */
    private final String path;

    Relay(Class<?> type, Object target, String path) {
      this.target = target;
      this.path = path;
      this.proxy = Reflection.newProxy(type, this);
    }

    @Override
    public @Nullable Object invoke(
        Object self, Method method, @Nullable Object @Nullable [] given) {
      @Nullable Object[] arguments = given == null ? new Object[0] : given;
      if (target instanceof PublicGame) {
        changes += method.getDeclaringClass() == Table.class ? 1 : 0;
      } else {
        for (int i = 0; i < arguments.length; i++) {
          Object argument = arguments[i];
          if (argument != null && isCode(method.getParameterTypes()[i])) {
            List<StackTraceElement> callers = callers();
            Optional<StackTraceElement> users =
                callers.stream().filter(Origin::isUsers).findFirst();
            String name =
                nameOf(method, arguments) + " at " + Origin.line(users.orElse(callers.get(0)));
            declared.put(name, users.isPresent());
            arguments[i] = tapCode(name, method, i, argument);
          }
        }
      }
      Object result = call(target, method, arguments);
      if (result instanceof List<?> variants && method.getName().equals("variants")) {
        return variants.stream().map(one -> ((Tapped) one).variant).toList();
      } else if (result == null || !takesCode(method.getReturnType())) {
        return result;
      }
      return result.equals(target)
          ? self
          : new Relay(method.getReturnType(), result, nameOf(method, arguments) + ".").proxy;
    }

    private String nameOf(Method method, @Nullable Object[] arguments) {
      String subject = Arrays.stream(arguments).flatMap(Wiretap::subject).collect(joining(", "));
      return path + method.getName() + (subject.isEmpty() ? "" : "(" + subject + ")");
    }
  }

  private static boolean isCode(Class<?> type) {
    return type == Requirement.class || type.isAnnotationPresent(FunctionalInterface.class);
  }

  /** Returns whether a type is a further part of a declaration, as an action's rule is. */
  private static boolean takesCode(Class<?> type) {
    return type.isInterface()
        && type.getPackageName().equals(Rules.class.getPackageName())
        && !Collection.class.isAssignableFrom(type)
        && parametersOf(type).anyMatch(Wiretap::isCode);
  }

  /** Places are left out, as they differ from board to board. */
  private static Stream<String> subject(@Nullable Object argument) {
    if (argument instanceof Class<?> type) {
      return Stream.of(type.getSimpleName());
    } else if (argument instanceof Codec<?> codec) {
      return Stream.of(codec.name());
    }
    boolean named =
        argument != null
            && (argument.getClass().getPackageName().equals(Award.class.getPackageName())
                || Stream.of(String.class, Piece.class, StateKey.class, Refusal.Code.class)
                    .anyMatch(type -> type.isInstance(argument)));
    return named ? Stream.of(String.valueOf(argument)) : Stream.empty();
  }

  /** Returns the lines between a relay and the variant's {@code define}, the innermost first. */
  private static List<StackTraceElement> callers() {
    Predicate<StackWalker.StackFrame> ofTheTap =
        frame ->
            frame.getDeclaringClass().getNestHost() == Wiretap.class
                || Proxy.isProxyClass(frame.getDeclaringClass());
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .walk(
            frames ->
                frames
                    .dropWhile(ofTheTap)
                    .takeWhile(ofTheTap.negate())
                    .map(StackWalker.StackFrame::toStackTraceElement)
                    .toList());
  }

  /** Code that is given no game, such as a fold or a redactor, is no rule and is not counted. */
  private Object tapCode(String name, Method declaration, int parameter, Object code) {
    Class<?> type = declaration.getParameterTypes()[parameter];
    boolean counted =
        (type == Requirement.class || takesGame(declaration.getGenericParameterTypes()[parameter]))
            && !OUTSIDE_PLAY.matcher(name).find();
    AtomicLong count =
        counted ? effects.computeIfAbsent(name, key -> new AtomicLong()) : new AtomicLong();
    boolean guard =
        declaration.getDeclaringClass() == ActionRule.class
            && (type == Requirement.class || type == BiPredicate.class);
    if (guard) {
      guards.add(name);
    }
    if (code instanceof Requirement<?> requirement) {
      return tapRequirement(name, requirement, count);
    }
    return Reflection.newProxy(
        type,
        (self, method, given) -> {
          @Nullable Object[] arguments = given == null ? new Object[0] : given;
          Arrays.setAll(
              arguments,
              i -> arguments[i] instanceof PublicGame game ? standIn(game) : arguments[i]);
          long before = changes;
          Object result = pulse.in(name, () -> call(code, method, arguments));
          if (changes != before
              || (result == null
                  ? isWorkDone(arguments)
                  : isNews(method, arguments, result) != guard)) {
            count.incrementAndGet();
          }
          return result;
        });
  }

  private <T> Requirement<T> tapRequirement(String name, Requirement<T> rule, AtomicLong count) {
    return Requirement.of(
        rule.code(),
        (game, subject) -> {
          boolean met = pulse.in(name, () -> rule.isMet((Game) standIn(game), subject));
          if (!met) {
            count.incrementAndGet();
          }
          return met;
        },
        (game, subject) ->
            pulse.in(name, () -> rule.refusal((Game) standIn(game), subject).message()));
  }

  private static boolean takesGame(Type code) {
    Stream<? extends Type> parameters =
        code instanceof ParameterizedType generic
            ? Stream.concat(
                Arrays.stream(generic.getActualTypeArguments()), parametersOf(generic.getRawType()))
            : parametersOf(code);
    return parameters.anyMatch(
        type -> type instanceof Class<?> plain && PublicGame.class.isAssignableFrom(plain));
  }

  private static Stream<Class<?>> parametersOf(Type code) {
    return Arrays.stream(((Class<?>) code).getMethods())
        .flatMap(method -> Arrays.stream(method.getParameterTypes()));
  }

  /**
   * Returns whether code without an answer takes effect just by running: it has no table to change,
   * is an action's effect, or stands in for the usual work.
   */
  private static boolean isWorkDone(@Nullable Object[] arguments) {
    return Arrays.stream(arguments).noneMatch(Table.class::isInstance)
        || Arrays.stream(arguments)
            .anyMatch(one -> one instanceof Action || one instanceof Runnable);
  }

  /** Returns whether a hook's answer is other than the one that would hold without the hook. */
  private static boolean isNews(Method method, @Nullable Object[] arguments, Object result) {
    int last = arguments.length - 1;
    Class<?> returned = method.getReturnType();
    if (last >= 0 && returned != Object.class && returned == method.getParameterTypes()[last]) {
      return !result.equals(arguments[last]);
    } else if (result instanceof Boolean holds) {
      return holds != (method.getDeclaringClass() == Hook.RouteJoin.class);
    }
    return !result.equals(0)
        && !result.equals(Optional.empty())
        && !(result instanceof Collection<?> all && all.isEmpty())
        && !(last >= 0 && result.equals(arguments[last]));
  }

  /** A stand-in notes changes, and shows a variant itself among the game's, not its tap. */
  @SuppressWarnings("ReferenceEquality")
  private Object standIn(PublicGame game) {
    Relay relay = lastGame;
    if (relay == null || relay.target != game) {
      Class<?> type =
          game instanceof Table
              ? Table.class
              : game instanceof Game ? Game.class : PublicGame.class;
      relay = new Relay(type, game, "");
      lastGame = relay;
    }
    return relay.proxy;
  }

  private static @Nullable Object call(Object target, Method method, @Nullable Object[] arguments) {
    try {
      return method.invoke(target, arguments);
    } catch (InvocationTargetException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e.getCause());
    } catch (IllegalAccessException e) {
      throw new LinkageError(method + " is not exported", e);
    }
  }
}
