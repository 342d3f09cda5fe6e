package io.github.catanengine.examples.table;

import java.io.IOException;

class ChromiumIT extends BrowserTests {
  @Override
  Browser start() throws IOException {
    return Browser.chromium();
  }

  @Override
  Browser.Size knightsSize() {
    return Browser.Size.PHONE;
  }
}
