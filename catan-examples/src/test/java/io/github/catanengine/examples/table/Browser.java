package io.github.catanengine.examples.table;

import com.google.common.base.Splitter;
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
import java.util.Set;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Headless Chromium from the PATH, showing the table. */
final class Browser implements AutoCloseable {
  private final ChromeDriver driver;
  private final Set<String> photographed = new HashSet<>();

  Browser() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium"))
            .addArguments(
                "--headless",
                "--window-size=1366,900",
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
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
            options);
  }

  private static File onPath(String program) {
    return Splitter.on(File.pathSeparator)
        .splitToStream(System.getenv("PATH"))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(program + " is not on the PATH"));
  }

  void open(URI page) {
    driver.get(page.toString());
    click("#pace option[value='0']");
  }

  /** Clicks, and waits until the server has answered and the bots have moved. */
  void click(String selector) {
    driver.findElement(By.cssSelector(selector)).click();
    new WebDriverWait(driver, Duration.ofSeconds(60), Duration.ofMillis(25))
        .withMessage(() -> "after a click on " + selector + ": " + errors())
        .until(page -> has("body[data-state=yours], body[data-state=over]"));
  }

  boolean has(String selector) {
    return !driver.findElements(By.cssSelector(selector)).isEmpty();
  }

  String text(String selector) {
    return driver.findElement(By.cssSelector(selector)).getDomProperty("textContent");
  }

  List<String> keys(String selector) {
    return driver.findElements(By.cssSelector(selector)).stream()
        .map((WebElement element) -> element.getDomAttribute("data-key"))
        .toList();
  }

  /** Returns what the console complains of, other than the server's refusals. */
  List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .filter(message -> !message.contains("status of 409"))
        .toList();
  }

  /** Saves the first screenshot of each name, if {@code -Dscreenshots} names a folder. */
  void photograph(String name) {
    String folder = System.getProperty("screenshots");
    if (folder != null && photographed.add(name)) {
      try {
        Files.write(Path.of(folder, name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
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
