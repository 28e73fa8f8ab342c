package org.flexipq.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Key;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.flexipq.age.internal.KeyStrings;
import org.jspecify.annotations.Nullable;

/** The keys of a {@code -k} that may be repeated. Each names a file, or is a recipient of age. */
final class Keyring implements AutoCloseable {
  /** What is taken for a key in place of a file's name, if there is no such file. */
  private static final Pattern KEY_STRING =
      Pattern.compile("(?is)age1[0-9a-z_+-]{20,}|(ssh|ecdsa|sk)-\\S+ AAAA.*");

  /**
   * One key.
   *
   * @param source what a message calls the place that it came from
   * @param isInAgeForm whether it was one of age's strings
   */
  record Entry(Key key, String source, boolean isInAgeForm) {}

  private final List<KeyFile> files = new ArrayList<>();
  private final List<Entry> entries = new ArrayList<>();

  /** If {@code options} is null, a file that needs a password is refused. */
  Keyring(List<Path> arguments, @Nullable KeyOptions options) throws Failure {
    try {
      for (int i = 0; i < arguments.size(); i++) {
        add(arguments.get(i), arguments.size() == 1 ? "-k" : "-k number " + (i + 1), options);
      }
    } catch (Failure e) {
      close();
      throw e;
    }
  }

  /** Returns the keys in the order given. There is at least one. */
  List<Entry> entries() {
    return entries;
  }

  @Override
  public void close() {
    files.forEach(KeyFile::close);
  }

  private void add(Path argument, String place, @Nullable KeyOptions options) throws Failure {
    String text = argument.toString().strip();
    if (Identities.startsWithOne(text) && !Files.exists(argument)) {
      throw new Failure(
          "an identity is never an argument, as other users can see those: give -k its file");
    }
    if (KEY_STRING.matcher(text).matches() && !Files.exists(argument)) {
      String source = "the value of " + place;
      try {
        entries.add(new Entry(KeyStrings.decode(text.getBytes(UTF_8), source), source, true));
      } catch (InvalidKeySpecException e) {
        throw new Failure(String.valueOf(e.getMessage()), e);
      }
      return;
    }
    KeyFile file = new KeyFile(argument, options);
    files.add(file);
    if (options != null) {
      options.passwords().reuseIfGiven(file.password());
    }
    file.keys()
        .forEach(key -> entries.add(new Entry(key, argument.toString(), file.isInAgeForm())));
  }
}
