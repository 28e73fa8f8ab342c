package org.flexipq.core.hash;

import java.security.DigestException;
import java.security.ProviderException;
import org.flexipq.api.internal.JdkProviders;
import org.flexipq.api.internal.Secret;

/** Hashes a batch with the JDK's SHA-2, one message at a time. */
final class SerialSha2 implements BatchEngine {
  private final HashFunction function;
  private final java.security.MessageDigest digest;
  private final byte[] result;

  private byte[] message = new byte[0];

  SerialSha2(HashFunction function) {
    this.function = function;
    digest = JdkProviders.digest(function.jdkName());
    result = new byte[digest.getDigestLength()];
  }

  @Override
  public void hash(Batch batch) {
    // The JDK can continue a saved state only in a clone, which is 200 bytes of garbage for each
    // message. That is worth it for a block of SHA-512, but a processor with SHA instructions
    // hashes a block of SHA-256 again in little more time than the clone takes.
    boolean savesMuch =
        function == HashFunction.SHA_512 && batch.prefix().length >= function.blockSize();
    if (savesMuch && batch.count() > 1) {
      hashFromMidstate(batch);
    } else {
      hashWhole(batch);
    }
  }

  @Override
  public void wipe() {
    Secret.wipe(result, message);
    digest.reset();
  }

  /** Joins prefix and input first: one {@code update} costs less than two. */
  private void hashWhole(Batch batch) {
    int start = batch.prefix().length;
    int length = start + batch.inputLength();
    if (message.length < length) {
      Secret.wipe(message);
      message = new byte[length];
    }
    System.arraycopy(batch.prefix(), 0, message, 0, start);
    for (int i = 0; i < batch.count(); i++) {
      System.arraycopy(batch.input(), batch.inputAt(i), message, start, batch.inputLength());
      digest.update(message, 0, length);
      try {
        digest.digest(result, 0, result.length);
      } catch (DigestException e) {
        throw new ProviderException("the JDK's " + digest.getAlgorithm() + " failed", e);
      }
      System.arraycopy(result, 0, batch.output(), batch.outputAt(i), batch.outputLength());
    }
  }

  /** Hashes the prefix's whole blocks only once. */
  private void hashFromMidstate(Batch batch) {
    PrefixedHash hash = PrefixedHash.of(function, batch.prefix(), /* hasSecrets= */ true);
    for (int i = 0; i < batch.count(); i++) {
      hash.hash(batch.input(), batch.inputAt(i), batch.inputLength(), result, 0, result.length);
      System.arraycopy(result, 0, batch.output(), batch.outputAt(i), batch.outputLength());
    }
    hash.wipe();
  }
}
