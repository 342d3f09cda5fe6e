package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CaseFormat;
import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Turn;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out the codec of a record or an Immutables type, and the form of a Java type. */
final class Derivation {
  private static final MethodType UNARY = MethodType.genericMethodType(1);

  private static final ImmutableMap<Type, Form<?>> FORMS =
      ImmutableMap.<Type, Form<?>>builder()
          .put(int.class, Form.NUMBER)
          .put(Integer.class, Form.NUMBER)
          .put(boolean.class, Form.FLAG)
          .put(Boolean.class, Form.FLAG)
          .put(String.class, Form.WORD)
          .put(Player.class, Form.PLAYER)
          .put(Place.class, Form.PLACE)
          .put(Hex.class, Form.HEX)
          .put(Corner.class, Form.CORNER)
          .put(Side.class, Form.SIDE)
          .put(Resource.class, Form.RESOURCE)
          .put(Cards.class, Form.CARDS)
          .put(DevelopmentCard.class, Form.DEVELOPMENT_CARD)
          .put(Piece.class, Form.PIECE)
          .put(Outcome.class, Form.OUTCOME)
          .put(Terrain.class, Form.TERRAIN)
          .put(Harbor.class, Form.HARBOR)
          .put(Award.class, Form.AWARD)
          .put(Phase.class, Form.PHASE)
          .put(Step.class, Form.STEP)
          .put(Counter.class, Form.COUNTER)
          .put(Marker.class, Form.MARKER)
          .put(Pile.class, Form.PILE)
          .put(Turn.class, Form.TURN)
          .put(PlacedPiece.class, Form.PLACED_PIECE)
          .put(OpenOffer.class, Form.OFFER)
          .buildOrThrow();

  private static final ClassValue<Codec<?>> CODECS =
      new ClassValue<>() {
        @Override
        protected Codec<?> computeValue(Class<?> type) {
          return derive(type, List.of());
        }
      };

  private Derivation() {}

  @SuppressWarnings("unchecked") // Each codec is kept under its own type.
  static <T> Codec<T> codecOf(Class<T> type) {
    return (Codec<T>) CODECS.get(type);
  }

  static Form<?> formOf(Type type, List<Class<?>> within) {
    Form<?> simple = FORMS.get(type);
    if (simple != null) {
      return simple;
    } else if (type instanceof ParameterizedType generic) {
      Type element = generic.getActualTypeArguments()[0];
      if (generic.getRawType() == Optional.class) {
        return formOf(element, within).optional();
      } else if (generic.getRawType() == List.class) {
        return formOf(element, within).list();
      }
    } else if (type instanceof Class<?> plain && plain.isEnum()) {
      return choiceOf(plain);
    } else if (type instanceof Class<?> plain && !plain.getPackageName().startsWith("java.")) {
      return Form.of(derive(plain, within));
    }
    throw new IllegalArgumentException("no form is known for " + type.getTypeName());
  }

  @SuppressWarnings({"unchecked", "rawtypes"}) // The class is an enum.
  private static Form<?> choiceOf(Class<?> type) {
    return Form.choice((Class) type);
  }

  private static <T> Codec<T> derive(Class<T> type, List<Class<?>> within) {
    checkArgument(!within.contains(type), "%s holds itself", type.getName());
    List<Class<?>> path = ImmutableList.<Class<?>>builder().addAll(within).add(type).build();
    Executable maker = makerOf(type);
    List<Field<T, ?>> fields = new ArrayList<>();
    for (Method getter : gettersOf(type, maker).orElseThrow()) {
      fields.add(field(getter, formOf(getter.getGenericReturnType(), path)));
    }
    MethodHandle make = handle(maker).asSpreader(Object[].class, fields.size()).asType(UNARY);
    return Codec.of(
        CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_HYPHEN, type.getSimpleName()),
        type,
        fields,
        values -> type.cast(call(make, values.toArray())));
  }

  /** Returns a record's constructor, or the longest factory whose parameters are all attributes. */
  private static Executable makerOf(Class<?> type) {
    Stream<Executable> makers =
        type.isRecord()
            ? Arrays.stream(type.getDeclaredConstructors())
            : Arrays.<Executable>stream(type.getDeclaredMethods())
                .filter(method -> Modifier.isStatic(method.getModifiers()))
                .filter(method -> method.getName().equals("of"));
    return makers
        .filter(maker -> gettersOf(type, maker).isPresent())
        .max(Comparator.comparingInt(Executable::getParameterCount))
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "no codec can be derived for "
                        + type.getName()
                        + ": make it a record, or give it a static 'of' whose parameters have the"
                        + " names and types of its accessors, and compile with -parameters"));
  }

  private static Optional<List<Method>> gettersOf(Class<?> type, Executable maker) {
    List<Method> getters = new ArrayList<>();
    if (type.isRecord()) {
      Arrays.stream(type.getRecordComponents()).forEach(part -> getters.add(part.getAccessor()));
    } else {
      for (Parameter parameter : maker.getParameters()) {
        Stream.concat(Arrays.stream(type.getMethods()), Arrays.stream(type.getDeclaredMethods()))
            .filter(method -> method.getName().equals(parameter.getName()))
            .filter(method -> method.getParameterCount() == 0)
            .findFirst()
            .ifPresent(getters::add);
      }
    }
    Object[] types = getters.stream().map(Method::getReturnType).toArray();
    return Arrays.equals(types, maker.getParameterTypes())
        ? Optional.of(getters)
        : Optional.empty();
  }

  @SuppressWarnings("unchecked") // The form was derived from what the getter returns.
  private static <T, V> Field<T, V> field(Method getter, Form<V> form) {
    MethodHandle get = handle(getter).asType(UNARY);
    return Field.of(getter.getName(), form, whole -> (V) call(get, whole));
  }

  private static MethodHandle handle(Executable member) {
    try {
      member.setAccessible(true);
      return member instanceof Method method
          ? MethodHandles.lookup().unreflect(method)
          : MethodHandles.lookup().unreflectConstructor((Constructor<?>) member);
    } catch (IllegalAccessException | RuntimeException e) {
      throw new IllegalArgumentException(
          member.getDeclaringClass().getName()
              + " is out of reach: make it public and export its package, or open the package",
          e);
    }
  }

  private static Object call(MethodHandle handle, Object argument) {
    try {
      return (Object) handle.invokeExact(argument);
    } catch (Throwable e) {
      Throwables.throwIfUnchecked(e);
      throw new IllegalStateException(e);
    }
  }
}
