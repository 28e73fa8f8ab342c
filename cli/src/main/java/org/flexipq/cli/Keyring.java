package org.flexipq.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.flexipq.age.internal.KeyStrings;

/** The keys of a {@code -k} that may be repeated. Each names a file, or is a recipient of age. */
final class Keyring implements AutoCloseable {
  /** Finds a recipient within the text of a whole file, as {@code -k "$(cat FILE)"} gives it. */
  private static final Pattern RECIPIENT = Pattern.compile("age1pq1[0-9a-z]{100}");

  /** One key, and the file that holds it. A recipient that was an argument counts as a file. */
  record Entry(Key key, KeyFile file) {}

  private final List<KeyFile> files = new ArrayList<>();
  private final List<Entry> entries = new ArrayList<>();

  Keyring(List<Path> arguments, KeyOptions options) throws Failure {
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

  private void add(Path argument, String place, KeyOptions options) throws Failure {
    String text = argument.toString().strip();
    if (Identities.startsWithOne(text) && !Files.exists(argument)) {
      throw new Failure(
          "an identity is never an argument, as other users can see those: give -k its file");
    }
    byte[] bytes = text.getBytes(UTF_8);
    boolean isKeyString = KeyStrings.hasTheShapeOfOne(bytes) || RECIPIENT.matcher(text).find();
    if (isKeyString && !Files.exists(argument)) {
      add(new KeyFile(Path.of("the value of " + place), bytes, options));
    } else {
      addFile(argument, options);
    }
  }

  private void addFile(Path path, KeyOptions options) throws Failure {
    KeyFile file = new KeyFile(path, options);
    add(file);
    options.unlocking().ifPresent(given -> given.passwords().reuseIfGiven(file.filePassword()));
  }

  private void add(KeyFile file) throws Failure {
    files.add(file);
    file.requireOneFormat();
    for (Key key : file.keys()) {
      entries.add(new Entry(key, file));
    }
  }
}
