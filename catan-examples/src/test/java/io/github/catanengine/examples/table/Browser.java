package io.github.catanengine.examples.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.bidi.module.LogInspector;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Pause;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.WebDriverWait;

/** A headless browser from the PATH, showing the table. Elements go by CSS selectors. */
final class Browser implements AutoCloseable {
  /** The room that a page has. */
  enum Size {
    LAPTOP(1366, 657),
    PHONE(390, 720);

    final int width;
    final int height;

    Size(int width, int height) {
      this.width = width;
      this.height = height;
    }
  }

  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final Duration LONGER_THAN_A_DOUBLE_CLICK = Duration.ofMillis(550);

  private final RemoteWebDriver driver;
  private final String probes;
  private final List<String> errors = new CopyOnWriteArrayList<>();
  private final Set<String> photographed = new HashSet<>();
  private Size size = Size.LAPTOP;

  private Browser(RemoteWebDriver driver) throws IOException {
    this.driver = driver;
    this.probes = Resources.toString(Resources.getResource(Browser.class, "probes.js"), UTF_8);
    driver.manage().timeouts().scriptTimeout(PATIENCE);
    new LogInspector(driver).onJavaScriptException(error -> errors.add(error.getText()));
  }

  static Browser chromium() throws IOException {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium"))
            .enableBiDi()
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync");
    if (File.separatorChar == '/' && new UnixSystem().getUid() == 0) {
      options.addArguments("--no-sandbox");
    }
    return new Browser(
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
            options));
  }

  static Browser firefox() throws IOException {
    FirefoxOptions options =
        new FirefoxOptions()
            .setBinary(onPath("firefox-esr").toPath())
            .enableBiDi()
            .addArguments("--headless")
            // The table's address needs no look-up, and Firefox is to call nobody else.
            .addPreference("network.dns.disabled", true)
            .addPreference("network.captive-portal-service.enabled", false)
            .addPreference("network.connectivity-service.enabled", false)
            .addPreference("network.proxy.type", 0);
    return new Browser(
        new FirefoxDriver(
            new GeckoDriverService.Builder().usingDriverExecutable(onPath("geckodriver")).build(),
            options));
  }

  private static File onPath(String program) {
    return Splitter.on(File.pathSeparator)
        .splitToStream(System.getenv("PATH"))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(program + " is not on the PATH"));
  }

  /** Opens a table, with bots that move at once. */
  void open(URI page, Size room) {
    resize(room);
    driver.get(page.toString());
    pace("0");
    settle();
  }

  void pace(String milliseconds) {
    probe("pace", milliseconds);
  }

  void resize(Size room) {
    size = room;
    new BrowsingContext(driver, driver.getWindowHandle()).setViewport(room.width, room.height);
  }

  /** Runs some steps in a second window, which is then closed. */
  void inAnotherWindow(Runnable steps) {
    String first = driver.getWindowHandle();
    driver.switchTo().newWindow(WindowType.WINDOW);
    try {
      steps.run();
    } finally {
      driver.close();
      driver.switchTo().window(first);
    }
  }

  /** Calls a function of probes.js. */
  Object probe(String function, Object... arguments) {
    return driver.executeScript(probes + "return " + function + "(...arguments);", arguments);
  }

  /** Waits until the server has answered and the bots have moved. */
  void settle() {
    probe("settle");
  }

  void await(String what, BooleanSupplier condition) {
    new WebDriverWait(driver, PATIENCE, Duration.ofMillis(50))
        .ignoring(WebDriverException.class)
        .withMessage(what)
        .until(page -> condition.getAsBoolean());
  }

  /**
   * Clicks by script, which is fast, and settles. The element must be within a pointer's reach.
   *
   * @return false if there is no such element
   */
  boolean pressIfThere(String selector) {
    return (Boolean) probe("press", selector);
  }

  void press(String... selectors) {
    for (String selector : selectors) {
      if (!pressIfThere(selector)) {
        throw new AssertionError("no " + selector + " in: " + text("#turn"));
      }
    }
  }

  void click(String selector) {
    point(PointerInput.Kind.MOUSE, selector, 1);
  }

  void tap(String selector) {
    point(PointerInput.Kind.TOUCH, selector, 1);
  }

  /** Presses with a real pointer on the middle of an element, 150 ms apart, and settles. */
  void point(PointerInput.Kind kind, String selector, int times) {
    Map<?, ?> middle = (Map<?, ?>) probe("reach", selector);
    PointerInput pointer = new PointerInput(kind, kind.name());
    Sequence moves = new Sequence(pointer, 0);
    moves.addAction(
        pointer.createPointerMove(
            Duration.ZERO,
            PointerInput.Origin.viewport(),
            ((Number) middle.get("x")).intValue(),
            ((Number) middle.get("y")).intValue()));
    for (int left = times; left > 0; left--) {
      moves.addAction(pointer.createPointerDown(0)).addAction(pointer.createPointerUp(0));
      moves.addAction(
          new Pause(pointer, left > 1 ? Duration.ofMillis(150) : LONGER_THAN_A_DOUBLE_CLICK));
    }
    driver.perform(List.of(moves));
    settle();
  }

  void type(String selector, CharSequence keys) {
    driver.findElement(By.cssSelector(selector)).sendKeys(keys);
    settle();
  }

  boolean has(String selector) {
    return (Boolean)
        driver.executeScript("return !!document.querySelector(arguments[0])", selector);
  }

  String text(String selector) {
    return (String)
        driver.executeScript("return document.querySelector(arguments[0]).textContent", selector);
  }

  List<String> keys(String selector) {
    return strings("keys", selector);
  }

  /** Returns those of some elements that are not wholly in sight. */
  List<String> cutOff(String selector) {
    return strings("cutOff", selector);
  }

  /** Returns the texts with a contrast below 4.5:1. */
  List<String> faintTexts() {
    return strings("faintTexts");
  }

  double height(String selector) {
    return ((Number) probe("height", selector)).doubleValue();
  }

  private List<String> strings(String function, Object... arguments) {
    return ((List<?>) probe(function, arguments)).stream().map(String::valueOf).toList();
  }

  /** Leaves the page, and returns what its scripts have thrown. */
  List<String> leave() {
    driver.get("about:blank");
    List<String> thrown = List.copyOf(errors);
    errors.clear();
    return thrown;
  }

  /** Saves the first screenshot of each name and size, if {@code -Dscreenshots} names a folder. */
  void photograph(String name) {
    String folder = System.getProperty("screenshots");
    String file =
        driver.getCapabilities().getBrowserName() + "-" + size.width + "-" + name + ".png";
    if (folder != null && photographed.add(file)) {
      try {
        Files.write(Path.of(folder, file), driver.getScreenshotAs(OutputType.BYTES));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @Override
  public void close() {
    driver.quit();
  }
}
