package io.github.catanengine.internal.ruleset;

import io.github.catanengine.spi.Axis;
import io.github.catanengine.spi.Hook;
import java.util.List;

/** A feature that a variant adds to observations. Its name begins with the variant's. */
public record AddedFeature(String name, List<Axis> axes, Authored<Hook.Observer> observer) {}
