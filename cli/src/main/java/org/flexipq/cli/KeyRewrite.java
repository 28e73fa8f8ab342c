package org.flexipq.cli;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.NonWritableChannelException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.Failures;
import org.flexipq.api.internal.InUseLock;
import org.flexipq.api.internal.PosixFiles;
import org.flexipq.api.internal.Secret;

/**
 * Replaces a key file, or the file that it links to, provided that it is still as it was read.
 * Otherwise the replacement would erase a key that keytool has added, or undo a split.
 *
 * <p>The file has an {@link InUseLock} for as long as this is open, which keeps other runs of the
 * command out. Other programs ignore that lock, so the file is compared once more just before the
 * rename. Ask for all passwords first, so that the file is not locked while a prompt waits.
 */
final class KeyRewrite implements AutoCloseable {
  private final KeyFile key;
  private final OutputFiles outputFiles;
  private final Path target;

  /** Distinguishes the locked file from another that has since been given its name. */
  private final List<Object> identity;

  private final FileChannel locked;
  private final AtomicFile draft;

  KeyRewrite(KeyFile key, OutputFiles outputFiles) throws Failure {
    this.key = key;
    this.outputFiles = outputFiles;
    try {
      target = key.path().toRealPath();
      draft = outputFiles.replacing(target, AtomicFile.Access.OWNER);
    } catch (IOException e) {
      throw Failure.writing(key.path(), e);
    }
    try {
      identity = identityOf(target);
      locked = openEvenIfReadOnly(target);
    } catch (IOException e) {
      draft.close();
      throw Failure.writing(key.path(), e);
    }
    try {
      lock();
      requireUnchanged();
    } catch (Failure e) {
      close();
      throw e;
    }
  }

  /** Returns the file that will take the key's place. Publish it with {@link #publish}. */
  AtomicFile draft() {
    return draft;
  }

  void requireUnchanged() throws Failure {
    byte[] now = {};
    try {
      now = Channels.newInputStream(locked.position(0)).readNBytes(Der.MAX_SIZE + 1);
      if (!key.wasReadAs(now) || !identityOf(key.path()).equals(identity)) {
        throw new Failure(key.path() + " has changed since it was read, so it was left as it is");
      }
    } catch (IOException e) {
      throw Failure.reading(key.path(), e);
    } finally {
      Secret.wipe(now);
    }
  }

  void publish() throws Failure {
    try {
      if (PosixFiles.isPosix(target)) {
        keepOwnerAndGroup();
      }
      requireUnchanged();
      if (!PosixFiles.isPosix(target)) {
        locked.close(); // Windows does not replace a file that is open.
      }
    } catch (IOException e) {
      throw Failure.writing(key.path(), e);
    }
    draft.publish();
  }

  @Override
  public void close() throws Failure {
    try (draft) {
      locked.close();
    } catch (IOException e) {
      throw Failure.writing(key.path(), e);
    }
  }

  private void lock() throws Failure {
    try {
      if (!InUseLock.tryClaim(locked)) {
        throw new Failure("another command is rewriting " + key.path() + ": try again after it");
      }
    } catch (IOException e) {
      outputFiles.warn("cannot lock " + key.path() + ": " + Failures.reason(e));
    } catch (NonWritableChannelException e) {
      outputFiles.warn("cannot lock " + key.path() + ", as this user may not write it");
    }
  }

  /** A service must still be able to read its key after root has rewritten it. */
  private void keepOwnerAndGroup() throws IOException {
    PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
    var view =
        Files.getFileAttributeView(draft.path(), PosixFileAttributeView.class, NOFOLLOW_LINKS);
    PosixFileAttributes fresh = view.readAttributes();
    try {
      if (!fresh.owner().equals(old.owner())) {
        view.setOwner(old.owner());
      }
      if (!fresh.group().equals(old.group())) {
        view.setGroup(old.group());
      }
    } catch (IOException e) {
      outputFiles.warn(
          "%s cannot keep its owner and group, %s:%s: %s"
              .formatted(key.path(), old.owner(), old.group(), Failures.reason(e)));
    }
    if (old.permissions().contains(GROUP_READ) && !old.permissions().contains(OTHERS_READ)) {
      outputFiles.warn(key.path() + " gets mode 0600, so its group can no longer read it");
    }
  }

  private static List<Object> identityOf(Path file) throws IOException {
    var attributes = Files.readAttributes(file, BasicFileAttributes.class);
    // Windows has no file keys, so there only the time tells.
    return Arrays.asList(attributes.fileKey(), attributes.lastModifiedTime());
  }

  /**
   * Opens the file for writing, as the lock requires. Many keys have mode 0400, so this makes the
   * file writable for a moment if need be.
   */
  private static FileChannel openEvenIfReadOnly(Path file) throws IOException {
    if (Files.isWritable(file) || !PosixFiles.isPosix(file)) {
      return FileChannel.open(file, READ, WRITE);
    }
    Set<PosixFilePermission> mode = Files.getPosixFilePermissions(file);
    Set<PosixFilePermission> writable = new HashSet<>(mode);
    writable.add(OWNER_WRITE);
    try {
      Files.setPosixFilePermissions(file, writable);
    } catch (IOException notItsOwner) {
      return FileChannel.open(file, READ); // Whoever may write the directory can still replace it.
    }
    try {
      return FileChannel.open(file, READ, WRITE);
    } finally {
      Files.setPosixFilePermissions(file, mode);
    }
  }
}
