package org.flexipq.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs the everyday verbs once, on throw-away keys, so that the JVM loads their classes. The
 * launcher has the JVM save those classes in a class archive, from which later commands start
 * sooner.
 *
 * <p>A user's own command would not do for that, as it loads the classes of one verb and one
 * scheme.
 */
final class Rehearsal {
  /** The standards, each with a set whose keys are quick to make. */
  private static final List<String> SIGNING_SETS =
      List.of("ML-DSA", "XMSS-SHA2_2_256", "LMS-SHA256_M32-H5W1", "SLH-DSA-SHA2-128f");

  private static final List<String> ENCRYPTING_SETS = List.of("X-Wing", "ML-KEM");

  private Rehearsal() {}

  /** Takes an empty directory for its files and counters. The caller removes it. */
  public static void main(String[] arguments) throws IOException {
    Path directory = Path.of(arguments[0]);
    System.setProperty("flexipq.state", directory.resolve("state").toString());
    Main.prepareProcess();
    Path file = Files.writeString(directory.resolve("file"), "a rehearsal");
    for (String set : SIGNING_SETS) {
      Path key = directory.resolve(set);
      run("keygen", "-a", set, "-o", key);
      run("sign", "-k", key, file);
      run("verify", "-k", key + ".pub", file);
    }
    for (String set : ENCRYPTING_SETS) {
      Path key = directory.resolve(set);
      run("keygen", "-a", set, "-o", key);
      run("encrypt", "-k", key + ".pub", "-o", key + ".sealed", file);
      run("decrypt", "-k", key, "-o", key + ".opened", key + ".sealed");
    }
    run("status", "--json");
    run("help");
  }

  private static void run(Object... words) throws IOException {
    String[] arguments = Stream.of(words).map(Object::toString).toArray(String[]::new);
    if (Main.execute(arguments) != Verb.DONE) {
      throw new IOException("the rehearsal of " + arguments[0] + " failed");
    }
  }
}
