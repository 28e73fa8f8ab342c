package org.flexipq.core.hash;

import java.security.DigestException;
import java.security.MessageDigest;
import java.security.ProviderException;
import org.flexipq.api.internal.JdkProviders;

/**
 * Hashes short messages that all start with one prefix, one at a time. It is for work in which each
 * hash needs the one before, and which so cannot fill a {@link Batch}. Not thread-safe.
 */
public abstract class PrefixedHash {
  /**
   * Keeps the prefix, which the caller must not change while it hashes.
   *
   * @param hasSecrets false spares the time that it takes to wipe the JDK's copy of each message
   */
  public static PrefixedHash of(HashFunction function, byte[] prefix, boolean hasSecrets) {
    return function.isShake()
        ? new Shake(function, prefix)
        : new Sha2(function, prefix, hasSecrets);
  }

  /**
   * Writes the digest of the prefix and the input. The output may overlap the input. SHAKE writes
   * {@code outputLength} bytes. SHA-2 ignores that length and writes its whole digest, which spares
   * a copy, so the output needs room for that.
   */
  public abstract void hash(
      byte[] input, int offset, int length, byte[] output, int outputOffset, int outputLength);

  /** Overwrites what is left of the prefix and of past messages. The object is then of no use. */
  public abstract void wipe();

  /** Hashes the prefix once, and continues a copy of that state for each message. */
  private static final class Sha2 extends PrefixedHash {
    private final byte[] prefix;
    private final MessageDigest afterPrefix;
    private final int digestLength;
    private final boolean hasSecrets;

    /** Cloning is optional in the JCA, and a provider that stands in for the JDK's may lack it. */
    private final boolean canClone;

    Sha2(HashFunction function, byte[] prefix, boolean hasSecrets) {
      this.hasSecrets = hasSecrets;
      this.prefix = prefix;
      afterPrefix = JdkProviders.digest(function.jdkName());
      digestLength = function.longestDigest();
      canClone = canClone(afterPrefix);
      afterPrefix.update(prefix);
    }

    @Override
    public void hash(
        byte[] input, int offset, int length, byte[] output, int outputOffset, int outputLength) {
      try {
        MessageDigest digest = canClone ? (MessageDigest) afterPrefix.clone() : afterPrefix;
        digest.update(input, offset, length);
        digest.digest(output, outputOffset, digestLength);
        if (hasSecrets) {
          digest.reset(); // Until then, the JDK keeps the last block and the state.
        }
        if (!canClone) {
          digest.update(prefix);
        }
      } catch (DigestException | CloneNotSupportedException e) {
        throw new ProviderException("the JDK's " + afterPrefix.getAlgorithm() + " failed", e);
      }
    }

    @Override
    public void wipe() {
      afterPrefix.reset();
    }

    private static boolean canClone(MessageDigest digest) {
      try {
        return digest.clone() instanceof MessageDigest;
      } catch (CloneNotSupportedException e) {
        return false;
      }
    }
  }

  private static final class Shake extends PrefixedHash {
    private final byte[] prefix;
    private final Sponge sponge;

    Shake(HashFunction function, byte[] prefix) {
      this.prefix = prefix;
      sponge = Sponge.shake(function);
    }

    @Override
    public void hash(
        byte[] input, int offset, int length, byte[] output, int outputOffset, int outputLength) {
      sponge.absorb(prefix).absorb(input, offset, length);
      sponge.squeeze(output, outputOffset, outputLength);
      sponge.reset();
    }

    @Override
    public void wipe() {
      sponge.reset();
    }
  }
}
