package io.github.catanengine.variants.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.immutables.value.Value;

/**
 * The style of Immutables types: a hidden class, made by its {@code of}. The annotation leaves no
 * trace in a class file, so users compile without Immutables and without a warning.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.SOURCE)
@Value.Style(
    visibility = Value.Style.ImplementationVisibility.PACKAGE,
    jdkOnly = true,
    allParameters = true,
    defaults = @Value.Immutable(builder = false),
    allowedClasspathAnnotations = Override.class)
public @interface ValueStyle {}
