package org.flexipq.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.security.PrivateKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.internal.DraftFile;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/**
 * One of a verb's output files: a {@link DraftFile} whose failures name its target. It is opened
 * before the work, so that a path which cannot be written costs no time and no index.
 */
final class AtomicFile implements Output {
  /**
   * Who may read the file.
   *
   * @param mode what is asked of the file system
   * @param isSecret whether the user must be told if others can read it all the same
   */
  record Access(String mode, boolean isSecret) {
    static final Access OWNER = new Access(DraftFile.OWNER, true);
    static final Access ALL = new Access(DraftFile.ALL, false);
  }

  private interface Step {
    void run() throws IOException;
  }

  private final Path target;
  private final DraftFile draft;

  private AtomicFile(Path target, DraftFile draft) {
    this.target = target;
    this.draft = draft;
  }

  /** For {@link OutputFiles}. Unless the file {@code replaces} its target, that must not exist. */
  static AtomicFile start(Path target, Access access, boolean replaces) throws IOException {
    if (StandardOutput.isNamed(target)) {
      throw new IOException("this needs a file's name");
    }
    DraftFile draft =
        replaces
            ? DraftFile.replacing(target, access.mode)
            : DraftFile.creating(target, access.mode);
    draft.path().toFile().deleteOnExit(); // For Ctrl-C, which ends the JVM without closing it.
    return new AtomicFile(target, draft);
  }

  /** Returns a path with a suffix such as ".sig" added. */
  static Path beside(Path file, String suffix) {
    return Path.of(file + suffix);
  }

  /** Returns the hidden file, for its attributes. Opening it would end its lock. */
  Path path() {
    return draft.path();
  }

  @Override
  public void write(byte[] content) throws Failure {
    run(() -> draft.write(content));
  }

  @Override
  public OutputStream open() {
    return draft.stream();
  }

  @Override
  public void sync() throws Failure {
    run(draft::sync);
  }

  void writeKey(PrivateKey key, char @Nullable [] password) throws Failure {
    byte[] pem = password == null ? KeyFiles.toPem(key) : KeyFiles.toPem(key, password);
    try {
      write(pem);
    } finally {
      Secret.wipe(pem);
    }
  }

  @Override
  public void publish() throws Failure {
    run(draft::publish);
  }

  @Override
  public void close() throws Failure {
    run(draft::close);
  }

  private void run(Step step) throws Failure {
    try {
      step.run();
    } catch (IOException e) {
      throw Failure.writing(target, e);
    }
  }
}
