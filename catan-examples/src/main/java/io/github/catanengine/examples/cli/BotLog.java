package io.github.catanengine.examples.cli;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.github.catanengine.bots.BotFault;
import java.io.PrintWriter;

/** Shows what bots say and do wrong, but only so much that a bad one drowns nothing else. */
final class BotLog {
  private static final int MOST_LINES = 200;
  private static final int LONGEST_LINE = 500;
  private static final int MOST_FAULTS = 5;
  private static final CharMatcher CONTROL = CharMatcher.javaIsoControl();

  private final PrintWriter err;
  private final Multiset<String> lines = HashMultiset.create();
  private final Multiset<String> faults = HashMultiset.create();

  BotLog(PrintWriter err) {
    this.err = err;
  }

  /** Returns a bot's words, or its name, such that they cannot steer a terminal. */
  static String printable(String text) {
    return CONTROL.replaceFrom(text, ' ');
  }

  /** Shows a line of a program's standard error. */
  synchronized void said(String bot, String line) {
    if (lines.count(bot) < MOST_LINES) {
      print("[" + bot + "] " + Ascii.truncate(line, LONGEST_LINE, "..."));
      if (lines.add(bot, 1) + 1 == MOST_LINES) {
        print("catan: no more is shown of what " + bot + " says; add 2>>FILE to keep it all");
      }
    }
  }

  /** Shows a fault, after some words on where it was. A bot's first comes with its stack trace. */
  synchronized void failed(String where, BotFault fault) {
    int earlier = faults.count(fault.bot());
    if (earlier < MOST_FAULTS) {
      print("catan: " + where + fault);
    } else if (earlier == MOST_FAULTS) {
      print("catan: further faults of " + fault.bot() + " are only counted");
    } else {
      return;
    }
    faults.add(fault.bot());
    if (earlier == 0) {
      fault.cause().ifPresent(cause -> cause.printStackTrace(err));
      err.flush();
    }
  }

  private void print(String line) {
    err.println(printable(line));
    err.flush();
  }
}
