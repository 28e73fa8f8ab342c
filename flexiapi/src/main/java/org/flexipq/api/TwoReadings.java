package org.flexipq.api;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.SignatureException;
import java.util.Arrays;
import org.flexipq.api.internal.JdkProviders;
import org.flexipq.api.internal.ReportingStream;
import org.jspecify.annotations.Nullable;

/** Gives a message twice to a scheme that needs that: from memory, and then perhaps from a file. */
final class TwoReadings implements Signature.Pass<byte[]> {
  private final Signature.Pass<Signature.Pass<byte[]>> first;
  private final MessageBuffer kept = new MessageBuffer();
  private Signature.@Nullable Pass<byte[]> second;
  private @Nullable SignatureException failure;

  TwoReadings(Signature.Pass<Signature.Pass<byte[]>> first) {
    this.first = first;
  }

  @Override
  public void update(byte[] input, int offset, int length) {
    try {
      if (failure == null) {
        kept.add(input, offset, length);
      }
    } catch (SignatureException e) {
      kept.clear();
      failure = e;
    }
  }

  @Override
  public byte[] finish() throws SignatureException {
    feedKept(first);
    second = first.finish();
    feedKept(second);
    return second.finish();
  }

  @Override
  public void discard() {
    first.discard();
    if (second != null) {
      second.discard();
    }
  }

  /** Ends the message with a file. If the two readings differ, a signature could leak the key. */
  byte[] finish(Path file, Progress progress) throws SignatureException, IOException {
    feedKept(first);
    byte[] firstDigest = feed(file, first, progress);
    second = first.finish();
    feedKept(second);
    if (!Arrays.equals(feed(file, second, progress), firstDigest)) {
      throw new IOException("it changed while it was being signed");
    }
    return second.finish();
  }

  private void feedKept(Signature.Pass<?> pass) throws SignatureException {
    if (failure != null) {
      throw failure;
    }
    kept.copyTo(pass);
  }

  private static byte[] feed(Path file, Signature.Pass<?> pass, Progress progress)
      throws IOException {
    var digest = JdkProviders.digest("SHA-256");
    try (InputStream in = new ReportingStream(file, progress)) {
      byte[] part = new byte[Signature.READ_SIZE];
      for (int read; (read = in.read(part)) >= 0; ) {
        digest.update(part, 0, read);
        pass.update(part, 0, read);
      }
    }
    return digest.digest();
  }
}
