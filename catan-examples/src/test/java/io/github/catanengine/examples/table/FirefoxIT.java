package io.github.catanengine.examples.table;

import java.io.IOException;

class FirefoxIT extends BrowserTests {
  @Override
  Browser start() throws IOException {
    return Browser.firefox();
  }

  @Override
  Browser.Size knightsSize() {
    return Browser.Size.LAPTOP;
  }
}
