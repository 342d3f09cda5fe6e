/**
 * Pictures of a game: {@link io.github.catanengine.svg.BoardSvg} for pages and files, {@link
 * io.github.catanengine.svg.BoardText} for terminals, and {@link
 * io.github.catanengine.svg.BoardGeometry} for those who draw their own. {@link
 * io.github.catanengine.svg.StatisticsSvg} and {@link io.github.catanengine.svg.StatisticsText}
 * draw its statistics.
 *
 * <p>Pictures are drawn from views, so they show no secret of anybody but the viewer.
 */
@NullMarked
package io.github.catanengine.svg;

import org.jspecify.annotations.NullMarked;
