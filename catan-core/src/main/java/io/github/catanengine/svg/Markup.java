package io.github.catanengine.svg;

import static java.util.stream.Collectors.joining;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.PlayerView;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Writes SVG elements, one a line. All text and attribute values pass through here, which keeps
 * them text and keeps numbers the same in every locale.
 */
final class Markup {
  private final StringBuilder out = new StringBuilder();
  private final Deque<String> open = new ArrayDeque<>();
  private final UnaryOperator<String> printer;

  /** Starts a picture whose text may name the players of a view. */
  Markup(PlayerView view) {
    printer = Labels.printer(view);
  }

  /** Opens the picture's outermost element, and fills it with a color. */
  void sheet(double width, double height, String title, int color) {
    tag("svg")
        .set("xmlns", "http://www.w3.org/2000/svg")
        .set("viewBox", "0 0 " + pair(Point.of(width, height)))
        .set("width", width)
        .set("height", height)
        .set("font-family", "Helvetica, Arial, sans-serif")
        .set("font-weight", "bold")
        .set("text-anchor", "middle")
        .set("stroke-linejoin", "round")
        .set("stroke-linecap", "round")
        .open();
    title(title);
    tag("rect").set("width", width).set("height", height).set("rx", 16).fill(color).end();
  }

  /** Starts an element. Attributes follow, then one of the methods that end the tag. */
  Tag tag(String name) {
    out.append('<').append(name);
    return new Tag(name);
  }

  /** Starts a group whose origin is at a point. */
  Tag group(Point origin) {
    return tag("g").set("transform", "translate(" + pair(origin) + ")");
  }

  Tag path(String outline) {
    return tag("path").set("d", outline);
  }

  Tag rect(double x, double y, double width, double height) {
    return tag("rect").set("x", x).set("y", y).set("width", width).set("height", height);
  }

  Tag circle(double x, double y, double radius) {
    return tag("circle").set("cx", x).set("cy", y).set("r", radius);
  }

  /** Starts a line of text, with y at the middle of its capitals. */
  Tag text(double x, double y, double size) {
    return tag("text").set("x", x).set("y", y + size * 0.36).set("font-size", size);
  }

  /** Names the open element, for tooltips and screen readers. */
  void title(Object title) {
    tag("title").say(title);
  }

  /** Ends the innermost open element. */
  void close() {
    out.append("</").append(open.pop()).append(">\n");
  }

  /** Returns the path through some points. */
  static String through(List<Point> points) {
    return points.stream().map(Markup::pair).collect(joining("L", "M", ""));
  }

  /** Returns the transform that moves the origin to a point, and scales. */
  static String placement(Point at, double scale) {
    return "translate(" + pair(at) + ") scale(" + number(scale) + ")";
  }

  static String pair(Point point) {
    return number(point.x()) + " " + number(point.y());
  }

  static String number(double value) {
    return BigDecimal.valueOf(Math.round(value * 100), 2).stripTrailingZeros().toPlainString();
  }

  private void escape(String printable) {
    for (int i = 0; i < printable.length(); i++) {
      char c = printable.charAt(i);
      switch (c) {
        case '&' -> out.append("&amp;");
        case '<' -> out.append("&lt;");
        case '>' -> out.append("&gt;");
        case '"' -> out.append("&quot;");
        case '\'' -> out.append("&#39;");
        default -> out.append(c);
      }
    }
  }

  @Override
  public String toString() {
    return out.toString();
  }

  /** A start tag that still takes attributes. */
  final class Tag {
    private final String name;

    private Tag(String name) {
      this.name = name;
    }

    @CanIgnoreReturnValue
    Tag set(String attribute, String value) {
      out.append(' ').append(attribute).append("=\"");
      escape(Labels.printable(value));
      out.append('"');
      return this;
    }

    @CanIgnoreReturnValue
    Tag set(String attribute, double value) {
      return set(attribute, number(value));
    }

    @CanIgnoreReturnValue
    Tag fill(int color) {
      return set("fill", Palette.css(color));
    }

    @CanIgnoreReturnValue
    Tag stroke(int color, double width) {
      return set("stroke", Palette.css(color)).set("stroke-width", width);
    }

    /** Ends an element that has no content. */
    void end() {
      out.append("/>\n");
    }

    /** Ends an element whose content is text. */
    void say(Object text) {
      out.append('>');
      escape(printer.apply(text.toString()));
      out.append("</").append(name).append(">\n");
    }

    /** Leaves the element open for children, until {@link Markup#close}. */
    void open() {
      out.append(">\n");
      open.push(name);
    }
  }
}
