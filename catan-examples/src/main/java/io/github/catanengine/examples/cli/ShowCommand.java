package io.github.catanengine.examples.cli;

import io.github.catanengine.History;
import io.github.catanengine.PlayerView;
import io.github.catanengine.model.Player;
import io.github.catanengine.svg.BoardSvg;
import io.github.catanengine.svg.BoardText;
import java.util.Optional;
import picocli.CommandLine.Command;

/** {@code catan show}: draws a record's position. */
@Command(name = "show", description = "Draw the position of a record, as text or as SVG.")
final class ShowCommand extends PictureCommand {
  @Override
  String asText(History game, Optional<Player> player) {
    return BoardText.of(view(game, player));
  }

  @Override
  String asSvg(History game, Optional<Player> player) {
    return BoardSvg.standard().withHexNames(true).draw(view(game, player));
  }

  private static PlayerView view(History game, Optional<Player> player) {
    return player.map(game.state()::view).orElseGet(game.state()::onlookerView);
  }
}
