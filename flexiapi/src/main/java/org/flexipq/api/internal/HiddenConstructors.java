package org.flexipq.api.internal;

import static java.util.Objects.requireNonNull;

import java.io.Flushable;
import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import org.flexipq.api.BadCiphertextException;
import org.flexipq.api.EncryptedFiles;
import org.flexipq.api.SealingStream;
import org.jspecify.annotations.Nullable;

/**
 * Lets FlexiPQ's other packages make two exported classes whose constructors are not exported.
 * {@link EncryptedFiles}, which is in their package, supplies the one instance as it is loaded.
 */
public abstract class HiddenConstructors {
  private static volatile @Nullable HiddenConstructors instance;

  public static void supply(HiddenConstructors constructors) {
    instance = constructors;
  }

  public static HiddenConstructors get() {
    try {
      MethodHandles.lookup().ensureInitialized(EncryptedFiles.class);
    } catch (IllegalAccessException e) {
      throw new LinkageError("EncryptedFiles is public", e);
    }
    return requireNonNull(instance);
  }

  /**
   * Returns a stream that writes sealed chunks to {@code out}.
   *
   * @param ending runs after the last chunk, and must flush {@code out}
   */
  public abstract SealingStream sealingStream(
      ChunkCipher chunks, OutputStream out, Flushable ending);

  protected abstract BadCiphertextException badCiphertext(String message);
}
