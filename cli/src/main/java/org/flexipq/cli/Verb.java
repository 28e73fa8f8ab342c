package org.flexipq.cli;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.Registry;
import org.flexipq.api.SecurityLabel;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Failures;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.IndexRange;
import org.flexipq.api.state.StateException;
import org.flexipq.api.state.StatefulKey;

/**
 * What all verbs share: exit statuses, and printing. Each message stays on one line, even if a
 * file's name has control characters.
 */
abstract class Verb {
  static final int DONE = 0;
  static final int BAD = 1;
  static final int FAILED = 2;

  final Syntax syntax;
  final OutputFiles outputFiles = new OutputFiles(this::warn);

  Verb(String... description) {
    syntax = new Syntax(description);
  }

  /** Does the work, and returns the exit status. */
  abstract int run() throws Failure, GeneralSecurityException;

  static void complain(PrintWriter errors, String message) {
    // A recipient of age, given in place of a file's name, would fill a screen.
    String shortened = message.replaceAll("(age1pq1[0-9a-z]{8})[0-9a-z]{100,}", "$1...");
    print(errors, "flexipq: " + Failures.withoutPasswords(shortened));
    errors.flush();
  }

  final void complain(String message) {
    complain(syntax.spec().commandLine().getErr(), message);
  }

  final void warn(String message) {
    complain("warning: " + message);
  }

  /** Says what was done, unless the user wants quiet. */
  final void confirm(String line) {
    if (!isQuiet()) {
      say(line);
    }
  }

  /** Prints a line of the verb's result. */
  final void say(String line) {
    print(out(), line);
    flush();
  }

  /**
   * Prints one line of a listing, which may wait in a buffer until {@link #printed}. Its names must
   * be those of real files, since it does not hide one that looks like a {@linkplain Identities
   * pasted key}.
   */
  final void list(String line) {
    out().print(Failures.printable(line) + System.lineSeparator());
  }

  /**
   * Returns {@link #DONE} for a verb whose result is its text, unless printing failed. {@code
   * System.out} does not report that by itself.
   */
  final int printed() throws Failure {
    flush();
    if (System.out.checkError()) {
      throw StandardOutput.failureOfSystemOut();
    }
    return DONE;
  }

  final void flush() {
    out().flush();
  }

  final void confirmWritten(Path output) {
    if (!StandardOutput.isNamed(output)) {
      confirm("wrote " + output);
    }
  }

  /** Returns a bar for work on a file. */
  final LateProgressBar progressBar(String task) {
    return new LateProgressBar(task, !isQuiet());
  }

  /** Returns a bar, with estimates of the time, for work on a key's tree. */
  final TreeProgress treeProgress(String task) {
    return new TreeProgress(
        progressBar(task), isQuiet() ? estimate -> {} : this::complain, System::nanoTime);
  }

  final void warnOfEmptyStore(Counters counters) {
    warn("there is no counter in " + counters + ". Does FLEXIPQ_STATE name the right store?");
  }

  /** Says whose key is used, since a certificate's name is worth nothing until it is validated. */
  final void warnIfFromCertificate(KeyFile file) {
    file.certificate()
        .ifPresent(
            certificate ->
                warn(
                    "using the key of the first certificate in %s (%.200s). This checks neither its chain nor its dates"
                        .formatted(file.path(), certificate.getSubjectX500Principal())));
  }

  final void warnIfLegacy(Key key) {
    if (key instanceof FlexiKey own
        && own.parameterSet().label().status() == SecurityLabel.Status.LEGACY) {
      warn(own.parameterSet().name() + " is weak: " + own.parameterSet().label());
    }
  }

  /**
   * Warns if the key file covers indices that were split off or moved. Another store would not know
   * that, so adopting this file there would repeat them.
   */
  final void warnIfIndicesAreGone(Path file, StatefulKey key) throws StateException {
    List<IndexRange> gone = key.indicesGivenAway();
    if (gone.equals(List.of(key.range()))) {
      warn(
          "all indices of %s were split off or moved away. If it is a spare, adopt it once, in another store. If its counter was moved, set FLEXIPQ_STATE to the new store"
              .formatted(file));
    } else if (!gone.isEmpty()) {
      warn(
          "%s still covers indices that were split off or moved away (%s%s). Never adopt this file in another store, where they would sign again. After a split, use the file that it narrowed, or run it again if it was cut off. After a move, set FLEXIPQ_STATE"
              .formatted(file, gone.get(0), gone.size() > 1 ? ", and more" : ""));
    }
  }

  /** Returns the engine that signs or verifies with a key. */
  static Signature signatureFor(Key key) throws Failure {
    try {
      return Registry.getSignature(key.getAlgorithm());
    } catch (NoSuchAlgorithmException e) {
      throw new Failure("a key of " + key.getAlgorithm() + " is not for signatures", e);
    }
  }

  /** Returns ranges of indices as in "0 to 17, 800 to 1023". */
  static String inWords(List<IndexRange> ranges) {
    return ranges.isEmpty()
        ? "none"
        : ranges.stream().map(IndexRange::toString).collect(joining(", "));
  }

  private boolean isQuiet() {
    return syntax.spec().findOption(Main.QUIET).getValue();
  }

  private PrintWriter out() {
    return syntax.spec().commandLine().getOut();
  }

  private static void print(PrintWriter writer, String line) {
    writer.print(Failures.printable(Identities.hiddenIn(line)) + System.lineSeparator());
  }
}
