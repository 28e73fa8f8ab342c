package org.flexipq.structure;

import java.io.File;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.flexipq.api.EngineType;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.jca.FlexiPQProvider;
import org.flexipq.testkit.Checkout;
import org.flexipq.testkit.Promises;
import org.junit.jupiter.api.Test;

/** The exported API and the registered names are those that {@code config/promises} lists. */
class PromisesTest {
  @Test
  void exportedApiIsAsListed() throws Exception {
    List<String> lines = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      Path path = Path.of(entry);
      if (path.startsWith(Checkout.root())) {
        for (ModuleReference module : ModuleFinder.of(path).findAll()) {
          for (Class<?> type : exportedTypes(module)) {
            describe(type).forEach(line -> lines.add(type.getName() + ": " + line));
            lines.add(module.descriptor().name() + " exports " + type.getPackageName());
          }
        }
      }
    }

    Promises.assertListed("api.txt", lines);
  }

  @Test
  void registeredNamesAreAsListed() throws Exception {
    List<String> lines = new ArrayList<>();
    for (Field field : Registry.class.getFields()) {
      EngineType<?> type = (EngineType<?>) field.get(null);
      for (String algorithm : Registry.getAlgorithms(type)) {
        Registry.getNames(type, algorithm)
            .forEach(name -> lines.add(field.getName() + " " + name + " is " + algorithm));
      }
    }
    for (String algorithm : Registry.getAlgorithms(Registry.KEY_PAIR_GENERATOR)) {
      Registry.getStandardAlgParams(algorithm).stream()
          .limit(1)
          .forEach(set -> lines.add("DEFAULT of " + algorithm + " is " + set));
    }
    for (var service : new FlexiPQProvider().getServices()) {
      lines.add("JCA " + service.getType() + " " + service.getAlgorithm());
    }

    Promises.assertListed("names.txt", lines);
  }

  private static List<Class<?>> exportedTypes(ModuleReference module) throws Exception {
    List<String> packages =
        module.descriptor().exports().stream()
            .filter(export -> !export.isQualified())
            .map(ModuleDescriptor.Exports::source)
            .toList();
    List<Class<?>> types = new ArrayList<>();
    try (ModuleReader reader = module.open()) {
      for (String file : reader.list().filter(name -> name.matches(".*/[^-]*\\.class")).toList()) {
        String name = file.replace(".class", "").replace('/', '.');
        if (packages.contains(name.substring(0, name.lastIndexOf('.')))) {
          types.add(Class.forName(name));
        }
      }
    }
    return types.stream()
        .filter(PromisesTest::isVisible)
        .filter(type -> type.isInterface() || !Registrar.class.isAssignableFrom(type))
        .toList();
  }

  private static List<String> describe(Class<?> type) throws IllegalAccessException {
    List<String> lines = new ArrayList<>(List.of(Modifier.toString(type.getModifiers())));
    Stream.concat(
            Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
        .map(Type::getTypeName)
        .filter(name -> !name.equals("java.lang.Object"))
        .forEach(name -> lines.add("is a " + name));
    for (Field field : type.getDeclaredFields()) {
      if (isVisible(field.getModifiers())) {
        boolean isConstant =
            Modifier.isStatic(field.getModifiers()) && field.getType().isPrimitive();
        lines.add(
            field.toGenericString()
                + (isConstant && field.trySetAccessible() ? " = " + field.get(null) : ""));
      }
    }
    Stream.of(type.getDeclaredConstructors(), type.getDeclaredMethods())
        .<Executable>flatMap(Stream::of)
        .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic())
        .forEach(member -> lines.add(member.toGenericString().replace("synchronized ", "")));
    lines.removeIf(line -> type == StatefulKey.class && line.startsWith("protected"));
    lines.replaceAll(line -> line.replace(type.getName() + ".", "").replace("java.lang.", ""));
    return lines;
  }

  private static boolean isVisible(Class<?> type) {
    return type == null || isVisible(type.getModifiers()) && isVisible(type.getEnclosingClass());
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }
}
