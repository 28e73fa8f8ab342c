package org.flexipq.lattice.ntru;

import java.io.Serial;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.keys.ExpandedSecret;
import org.flexipq.core.keys.NamedPrivateKey;

/** The polynomial f. The raw key stays as it came, since its positions may be in any order. */
final class NtruPrivateKey extends NamedPrivateKey<NtruParameters> {
  @Serial private static final long serialVersionUID = 1;

  /** Copies the raw key. Keeps f, and wipes it when the key is destroyed. */
  NtruPrivateKey(NtruPublicKey publicKey, PrivatePolynomial f, byte[] raw) {
    super(publicKey, raw, ExpandedSecret.of(f, PrivatePolynomial::close));
  }

  /** Draws g, and then draws f until it is invertible. */
  static NtruPrivateKey generate(NtruParameters set, SecureRandom random, Progress progress) {
    try (TernaryPolynomial g = Sampler.random(set, List.of(set.gWeight), random)) {
      while (true) {
        progress.report(0, 1);
        Optional<NtruPrivateKey> key =
            PrivatePolynomial.of(set, Sampler.random(set, set.keyWeights, random))
                .flatMap(f -> ifInvertible(set, f, g));
        if (key.isPresent()) {
          return key.get();
        }
      }
    }
  }

  /** Gives nothing for a bad ciphertext, or once the key is destroyed. */
  Optional<byte[]> decrypt(byte[] ciphertext, NtruMultiplication method) {
    return withExpanded(
            PrivatePolynomial.class,
            f -> Sves.decrypt((NtruPublicKey) publicKey(), f, ciphertext, method))
        .orElse(Optional.empty());
  }

  /** Returns the public key and f's coefficients, which do not depend on the raw key's form. */
  @Override
  protected byte[] identity() {
    byte[] f =
        withExpanded(PrivatePolynomial.class, kept -> kept.ternary().toBytes())
            .orElseThrow(() -> new IllegalStateException("the key has been destroyed"));
    byte[] identity = Bytes.concat(publicKey().getEncoded(), f);
    Secret.wipe(f);
    return identity;
  }

  /** Returns the key with h = p g / f. If f has no inverse modulo q, it wipes f. */
  private static Optional<NtruPrivateKey> ifInvertible(
      NtruParameters set, PrivatePolynomial f, TernaryPolynomial g) {
    Optional<int[]> h = f.publicPolynomial(g);
    if (h.isEmpty()) {
      f.close();
      return Optional.empty();
    }
    NtruPublicKey publicKey = new NtruPublicKey(set, h.get());
    byte[] raw = RawKeys.encodePrivate(publicKey, f.ternary(), g);
    try {
      return Optional.of(new NtruPrivateKey(publicKey, f, raw));
    } finally {
      Secret.wipe(raw);
    }
  }
}
