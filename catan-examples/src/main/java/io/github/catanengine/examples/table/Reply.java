package io.github.catanengine.examples.table;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.json.GameJson;

/** An answer to a request. */
record Reply(int status, String type, String body) {
  static final Reply NOTHING_NEW = json(204, "");

  static Reply json(int status, String body) {
    return new Reply(status, "application/json", body);
  }

  static Reply refusal(int status, Refusal refusal) {
    return json(status, GameJson.standard().write(refusal));
  }

  static Reply error(int status, String code, String message) {
    return refusal(status, Refusal.of(Refusal.Code.named(code), message));
  }
}
