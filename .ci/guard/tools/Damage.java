import java.io.IOException;
import java.util.List;
import javassist.CannotCompileException;
import javassist.ClassPool;
import javassist.CtClass;
import javassist.CtMethod;
import javassist.CtNewMethod;
import javassist.NotFoundException;

/**
 * Writes deliberately changed copies of some of the core's classes to a folder, to try the guard
 * on.
 */
final class Damage {
  private Damage() {}

  public static void main(String[] args)
      throws CannotCompileException, IOException, NotFoundException {
    CtClass state = type("GameState");
    CtClass inherited = type("ReadableGame");
    CtClass rules = type("spi.Rules");
    CtClass table = type("spi.Table");
    CtClass game = type("spi.PublicGame");
    CtClass bot = type("bots.Bot");
    CtClass action = type("actions.Action");
    CtClass drawing = type("spi.Hook$Drawing");
    CtClass reader = type("ReadablePublicGame");
    CtClass variant = type("spi.Variant");

    // These are the breaks in damage.txt.
    state.removeMethod(state.getDeclaredMethod("withSeed"));
    inherited.removeMethod(inherited.getDeclaredMethod("positionKey"));
    rules.removeMethod(rules.getDeclaredMethod("removeAward"));
    table
        .getDeclaredMethod("endTurn")
        .setExceptionTypes(new CtClass[] {ClassPool.getDefault().get("java.io.IOException")});
    table.getDeclaredMethod("setFreeRoads").getMethodInfo().setDescriptor("(J)V");
    bot.addMethod(CtNewMethod.make("public abstract void added();", bot));
    drawing.addInterface(ClassPool.getDefault().get("java.lang.Runnable"));
    variant.addMethod(CtNewMethod.make("public abstract void added();", variant));

    // These are allowed.
    rules.addMethod(CtNewMethod.make("public abstract void allowed();", rules));
    game.addMethod(CtNewMethod.make("public abstract void allowed();", game));
    reader.addMethod(CtNewMethod.make("public void allowed() {}", reader));
    CtMethod byDefault = CtNewMethod.make("public void allowed() {}", state);
    action.addMethod(CtNewMethod.copy(byDefault, action, null));

    for (CtClass changed :
        List.of(state, inherited, rules, table, game, bot, action, drawing, reader, variant)) {
      changed.writeFile(args[0]);
    }
  }

  private static CtClass type(String name) throws NotFoundException {
    return ClassPool.getDefault().get("io.github.catanengine." + name);
  }
}
