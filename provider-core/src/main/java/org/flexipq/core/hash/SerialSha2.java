package org.flexipq.core.hash;

import java.security.DigestException;
import java.security.ProviderException;
import org.flexipq.api.internal.JdkProviders;
import org.flexipq.api.internal.Secret;

/** Hashes a batch with the JDK's SHA-2, one message at a time. */
final class SerialSha2 implements BatchEngine {
  private final java.security.MessageDigest digest;
  private final int blockSize;
  private final byte[] result;

  /** Cloning is optional in the JCA, and a provider that stands in for the JDK's may lack it. */
  private final boolean canClone;

  private byte[] message = new byte[0];

  SerialSha2(HashFunction function) {
    digest = JdkProviders.digest(function.jdkName());
    blockSize = function.blockSize();
    result = new byte[digest.getDigestLength()];
    canClone = canClone(digest);
  }

  @Override
  public void hash(Batch batch) {
    try {
      if (canClone && batch.prefix().length >= blockSize && batch.count() > 1) {
        hashFromMidstate(batch);
      } else {
        hashWhole(batch);
      }
    } catch (DigestException | CloneNotSupportedException e) {
      throw new ProviderException("the JDK's " + digest.getAlgorithm() + " failed", e);
    }
  }

  @Override
  public void wipe() {
    Secret.wipe(result, message);
    digest.reset();
  }

  private static boolean canClone(java.security.MessageDigest digest) {
    try {
      return digest.clone() instanceof java.security.MessageDigest;
    } catch (CloneNotSupportedException e) {
      return false;
    }
  }

  /** Joins prefix and input first: one {@code update} costs less than two. */
  private void hashWhole(Batch batch) throws DigestException {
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
      finish(digest, batch, i);
    }
  }

  /** Hashes the prefix once, and continues a copy of that state for each message. */
  private void hashFromMidstate(Batch batch) throws DigestException, CloneNotSupportedException {
    digest.update(batch.prefix());
    for (int i = 0; i < batch.count(); i++) {
      var copy = (java.security.MessageDigest) digest.clone();
      copy.update(batch.input(), batch.inputAt(i), batch.inputLength());
      finish(copy, batch, i);
      copy.reset();
    }
    digest.reset();
  }

  private void finish(java.security.MessageDigest source, Batch batch, int i)
      throws DigestException {
    source.digest(result, 0, result.length);
    System.arraycopy(result, 0, batch.output(), batch.outputAt(i), batch.outputLength());
  }
}
