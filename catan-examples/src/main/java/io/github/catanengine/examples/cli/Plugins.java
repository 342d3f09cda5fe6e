package io.github.catanengine.examples.cli;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/**
 * Finds the variants and the bots in jars and folders of classes.
 *
 * <p>The engine is on the class path here, so a plugin's module cannot be resolved against it. Its
 * classes are loaded like any others, and what its {@code module-info} provides is made here.
 */
final class Plugins {
  /** All share one loader, so that a plugin can build on another or bring a library. */
  private final URLClassLoader loader;

  Plugins(List<URL> places) {
    loader = new URLClassLoader(places.toArray(new URL[0]), Plugins.class.getClassLoader());
  }

  static String serviceFile(Class<?> service) {
    return "META-INF/services/" + service.getName();
  }

  boolean declare(Class<?> service) throws IOException {
    return loader.findResource(serviceFile(service)) != null
        || !providedByModules(service).isEmpty();
  }

  /** Returns the program's own factories and the plugins', each once however it is declared. */
  <T> List<T> factories(Class<T> service) throws IOException, ReflectiveOperationException {
    Map<String, T> byClass = new LinkedHashMap<>();
    for (T factory : ServiceLoader.load(service, loader)) {
      byClass.put(factory.getClass().getName(), factory);
    }
    for (String provider : providedByModules(service)) {
      if (!byClass.containsKey(provider)) {
        byClass.put(provider, service.cast(make(loader.loadClass(provider))));
      }
    }
    return List.copyOf(byClass.values());
  }

  private List<String> providedByModules(Class<?> service) throws IOException {
    List<String> providers = new ArrayList<>();
    for (URL moduleInfo : Collections.list(loader.findResources("module-info.class"))) {
      try (InputStream in = moduleInfo.openStream()) {
        ModuleDescriptor.read(in).provides().stream()
            .filter(provides -> provides.service().equals(service.getName()))
            .forEach(provides -> providers.addAll(provides.providers()));
      }
    }
    return providers;
  }

  /** A module's provider has a static {@code provider()} method, or else a constructor. */
  private static Object make(Class<?> provider) throws ReflectiveOperationException {
    for (Method method : provider.getDeclaredMethods()) {
      if (method.getName().equals("provider")
          && method.getParameterCount() == 0
          && Modifier.isPublic(method.getModifiers())
          && Modifier.isStatic(method.getModifiers())) {
        return method.invoke(null);
      }
    }
    return provider.getConstructor().newInstance();
  }
}
