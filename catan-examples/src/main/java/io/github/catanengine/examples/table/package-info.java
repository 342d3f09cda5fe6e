/**
 * A table in the browser, where one person plays against bots. It shows how to embed the engine:
 * {@link io.github.catanengine.examples.table.Host} keeps the secrets, {@link
 * io.github.catanengine.examples.table.TableServer} speaks HTTP, and the page knows no rule.
 */
@NullMarked
package io.github.catanengine.examples.table;

import org.jspecify.annotations.NullMarked;
