package org.flexipq.core.hash;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads the settings of the running JVM that {@link Platform} needs. It omits any that it cannot.
 */
final class JvmSettings {
  private static final List<String> PROPERTIES =
      List.of("os.arch", "java.vm.name", "java.vm.version", "java.vm.info");

  private static final List<String> FLAGS =
      List.of(
          "UseCompiler",
          "TieredCompilation",
          "TieredStopAtLevel",
          "UseJVMCICompiler",
          "UseSuperWord",
          "MaxVectorSize",
          "UseAVX",
          "UseSHA");

  private JvmSettings() {}

  /** Returns the system properties, which cost nothing to read. */
  static Map<String, String> properties() {
    Map<String, String> settings = new HashMap<>();
    for (String name : PROPERTIES) {
      String value = property(name).orElse(null);
      if (value != null) {
        settings.put(name, value);
      }
    }
    return settings;
  }

  /**
   * Adds HotSpot's {@code -XX} flags, as it has set them for this processor. The first call loads
   * the management classes, which takes 20 to 30 ms.
   */
  static Map<String, String> propertiesAndFlags() {
    Map<String, String> settings = properties();
    for (String name : FLAGS) {
      flag(name).ifPresent(value -> settings.put(name, value));
    }
    return settings;
  }

  private static Optional<String> property(String name) {
    try {
      return Optional.ofNullable(System.getProperty(name));
    } catch (SecurityException e) {
      return Optional.empty();
    }
  }

  /**
   * An unknown or locked flag gives an {@link IllegalArgumentException}, and a runtime without the
   * module {@code jdk.management} gives a {@link LinkageError}.
   */
  private static Optional<String> flag(String name) {
    try {
      HotSpotDiagnosticMXBean bean =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      return bean == null ? Optional.empty() : Optional.of(bean.getVMOption(name).getValue());
    } catch (IllegalArgumentException | LinkageError | SecurityException e) {
      return Optional.empty();
    }
  }
}
