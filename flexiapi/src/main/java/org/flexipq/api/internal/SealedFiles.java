package org.flexipq.api.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import org.flexipq.api.SealingStream;

/** Moves whole files and streams through the encrypting and decrypting streams of either format. */
public final class SealedFiles {
  /** Writes a format's header, and returns the stream that encrypts. */
  public interface Sealer {
    SealingStream start(OutputStream out) throws InvalidKeyException, IOException;
  }

  /** Reads a format's header, and returns the stream that decrypts. */
  public interface Opener {
    InputStream start(InputStream in) throws InvalidKeyException, IOException;
  }

  private SealedFiles() {}

  /** Encrypts a file to a new one, which appears whole or not at all. */
  public static void encrypt(Sealer sealer, Path in, Path out)
      throws InvalidKeyException, IOException {
    try (InputStream plain = Files.newInputStream(in);
        DraftFile draft = DraftFile.creating(out, DraftFile.ALL);
        SealingStream sealing = sealer.start(draft.stream())) {
      sealAll(plain, sealing);
      draft.sync();
      draft.publish();
    }
  }

  /** Encrypts the rest of {@code in} to {@code out}, and closes that. */
  public static void encrypt(Sealer sealer, InputStream in, OutputStream out)
      throws InvalidKeyException, IOException {
    try (SealingStream sealing = sealer.start(out)) {
      sealAll(in, sealing);
    }
  }

  /** Decrypts a file to a new and private one, which appears only if all is authentic. */
  public static void decrypt(Opener opener, Path in, Path out)
      throws InvalidKeyException, IOException {
    try (InputStream sealed = Files.newInputStream(in);
        InputStream plain = opener.start(sealed);
        DraftFile draft = DraftFile.creating(out, DraftFile.OWNER)) {
      plain.transferTo(draft.stream());
      draft.sync();
      draft.publish();
    }
  }

  /** Unlike {@code transferTo}, this asks for a whole chunk at a time, and wipes its buffer. */
  private static void sealAll(InputStream in, SealingStream sealing) throws IOException {
    byte[] buffer = new byte[ChunkCipher.SIZE];
    try {
      for (int read; (read = in.read(buffer, 0, buffer.length)) >= 0; ) {
        sealing.write(buffer, 0, read);
      }
    } finally {
      Secret.wipe(buffer);
    }
    sealing.finish();
  }
}
