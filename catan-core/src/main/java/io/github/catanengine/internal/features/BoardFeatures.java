package io.github.catanengine.internal.features;

import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Layer;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Harbors;
import io.github.catanengine.internal.ruleset.Topology;
import io.github.catanengine.internal.state.Pieces;
import io.github.catanengine.internal.state.Reach;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.text.Words;
import java.util.List;

/** The board as far as it lies face up, and what stands on it. */
final class BoardFeatures {
  private BoardFeatures() {}

  static void addTo(Sections all) {
    Box box = all.rules.box;
    Scale harbors = Scale.of(Harbors.of(box.resources.all()));
    all.add("terrain", List.of(all.hexes, Scale.of(box.terrains.all())), BoardFeatures::terrain);
    all.add("token", List.of(all.hexes), BoardFeatures::tokens);
    all.add("pips", List.of(all.hexes), BoardFeatures::pips);
    all.add("harbor", List.of(all.corners, harbors), sheet -> harbors(sheet, harbors));
    all.oneOf("robber", all.hexes, State::robber);
    Topology places = all.rules.places;
    if (all.rules.hasVariants) {
      faceDown(all, Layer.TERRAIN, all.hexes, places.firstHex());
      faceDown(all, Layer.TOKEN, all.hexes, places.firstHex());
      faceDown(all, Layer.HARBOR, all.sides, places.corners);
    }
    for (Piece piece : box.pieces.all()) {
      String name = "piece:" + piece.name();
      int kind = box.pieces.indexOf(piece);
      if (piece.site() == Corner.class) {
        all.add(
            name,
            List.of(all.owners, all.corners),
            sheet -> onCornersOrSides(sheet, kind, 0, places.corners));
      } else if (piece.site() == Side.class) {
        all.add(
            name,
            List.of(all.owners, all.sides),
            sheet -> onCornersOrSides(sheet, kind, places.corners, places.sides));
      } else {
        all.add(name, List.of(all.owners, all.hexes), sheet -> onHexes(sheet, kind));
      }
    }
    all.add(
        "pieces-left", List.of(all.owners, Scale.of(box.pieces.all())), BoardFeatures::supplies);
    all.oneOf("setup-settlement", all.corners, State::draftCorner);
  }

  private static boolean isUp(State s, Layer layer, int hex) {
    return !s.isFaceDown(layer, s.rules().places.firstHex() + hex);
  }

  private static void terrain(Sheet sheet) {
    State s = sheet.s;
    int kinds = s.rules().box.terrains.size();
    for (int hex = 0; hex < s.rules().places.hexes; hex++) {
      if (isUp(s, Layer.TERRAIN, hex)) {
        sheet.put(hex * kinds + s.layout().terrain(hex), 1);
      }
    }
  }

  private static int token(State s, int hex) {
    return isUp(s, Layer.TERRAIN, hex) && isUp(s, Layer.TOKEN, hex) ? s.layout().token(hex) : 0;
  }

  private static void tokens(Sheet sheet) {
    for (int hex = 0; hex < sheet.s.rules().places.hexes; hex++) {
      sheet.put(hex, token(sheet.s, hex));
    }
  }

  /** The dots on a token: in how many of 36 ways two dice throw it. */
  private static void pips(Sheet sheet) {
    for (int hex = 0; hex < sheet.s.rules().places.hexes; hex++) {
      sheet.put(hex, Math.max(0, 6 - Math.abs(7 - token(sheet.s, hex))));
    }
  }

  private static void harbors(Sheet sheet, Scale kinds) {
    State s = sheet.s;
    Topology places = s.rules().places;
    for (int harbor = 0; harbor < s.layout().harborCount(); harbor++) {
      int side = s.layout().harborSide(harbor);
      if (!s.isFaceDown(Layer.HARBOR, side)) {
        int kind = 1 + s.layout().harborKind(harbor);
        sheet.put(places.end(side, 0) * kinds.size() + kind, 1);
        sheet.put(places.end(side, 1) * kinds.size() + kind, 1);
      }
    }
  }

  private static void faceDown(Sections all, Layer layer, Scale sites, int firstPlace) {
    all.add(
        "face-down:" + Words.of(layer),
        List.of(sites),
        sheet -> {
          for (int site = sheet.s.hasFaceDown() ? sites.size() - 1 : -1; site >= 0; site--) {
            sheet.put(site, sheet.s.isFaceDown(layer, firstPlace + site) ? 1 : 0);
          }
        });
  }

  private static void onCornersOrSides(Sheet sheet, int kind, int firstPlace, int sites) {
    Reach reach = sheet.s.reach();
    for (int word = 0; word < reach.setLength(); word++) {
      for (long found = reach.ofKind(kind, word); found != 0; found &= found - 1) {
        int place = word * Long.SIZE + Long.numberOfTrailingZeros(found);
        sheet.put(sheet.row(sheet.s.pieces().owner(place)) * sites + place - firstPlace, 1);
      }
    }
  }

  private static void onHexes(Sheet sheet, int kind) {
    Topology places = sheet.s.rules().places;
    Pieces pieces = sheet.s.pieces();
    for (int hex = 0; hex < places.hexes; hex++) {
      int place = places.firstHex() + hex;
      if (!pieces.isFree(place) && pieces.kind(place) == kind) {
        sheet.put(sheet.row(pieces.owner(place)) * places.hexes + hex, 1);
      }
    }
  }

  private static void supplies(Sheet sheet) {
    int kinds = sheet.s.rules().box.pieces.size();
    for (int owner = 0; owner < sheet.s.rules().owners; owner++) {
      for (int kind = 0; kind < kinds; kind++) {
        sheet.put(sheet.row(owner) * kinds + kind, sheet.s.pieces().left(owner, kind));
      }
    }
  }
}
