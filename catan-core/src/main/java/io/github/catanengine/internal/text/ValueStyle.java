package io.github.catanengine.internal.text;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.immutables.value.Value;

/**
 * The style of Immutables types: a hidden class, made by its {@code of}. The annotation leaves no
 * trace in a class file, so users compile without Immutables and without a warning.
 *
 * <p>Immutables' own annotations do stay there, and one with an argument, such as {@code
 * Value.Immutable(singleton = true)}, makes users' compilers warn. Use them bare.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.SOURCE)
@Value.Style(
    visibility = Value.Style.ImplementationVisibility.PACKAGE,
    jdkOnly = true,
    allParameters = true,
    defaults = @Value.Immutable(builder = false),
    allowedClasspathAnnotations = Override.class)
public @interface ValueStyle {
  /** The same for a type whose attributes all have defaults: its {@code of} takes nothing. */
  @Target(ElementType.TYPE)
  @Retention(RetentionPolicy.SOURCE)
  @Value.Style(
      visibility = Value.Style.ImplementationVisibility.PACKAGE,
      jdkOnly = true,
      defaults = @Value.Immutable(builder = false, singleton = true),
      allowedClasspathAnnotations = Override.class)
  @interface FromDefaults {}
}
