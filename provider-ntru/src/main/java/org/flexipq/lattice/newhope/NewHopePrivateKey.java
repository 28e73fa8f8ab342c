package org.flexipq.lattice.newhope;

import java.io.Serial;
import java.security.InvalidKeyException;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.FlexiPublicKey;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.SingleUseKey;
import org.flexipq.api.internal.RawKey;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Fingerprints;
import org.flexipq.core.hash.Words;

/**
 * The transform of s. It completes one exchange: crafted replies to a reused key would reveal it.
 */
final class NewHopePrivateKey extends FlexiPrivateKey implements SingleUseKey, RawKey {
  @Serial private static final long serialVersionUID = 1;

  private static final int N = NewHopeParameters.N;

  private final transient Secret secret;
  private final String fingerprint;

  /** Takes reduced coefficients, and wipes them. */
  NewHopePrivateKey(int[] s) {
    byte[] words = new byte[2 * N];
    for (int i = 0; i < N; i++) {
      Words.putShortLe(words, 2 * i, s[i]);
    }
    Secret.wipe(s);
    secret = new Secret(words);
    fingerprint = Fingerprints.of(NewHopeRegistrar.NAME, words);
  }

  /** Takes words that need not be reduced, as Bouncy Castle's are not, and wipes them. */
  static NewHopePrivateKey decode(byte[] words) {
    int[] s = readAndWipe(words);
    NttLanes.reduce(s);
    return new NewHopePrivateKey(s);
  }

  /** Returns the coefficients, to one caller at most, and destroys the key. */
  int[] take() throws InvalidKeyException {
    return readAndWipe(secret.take().orElseThrow(NewHopePrivateKey::spent));
  }

  static InvalidKeyException spent() {
    return new InvalidKeyException(
        "the key has been used or destroyed: NewHope needs a new key pair for each exchange");
  }

  @Override
  public FlexiPublicKey publicKey() {
    throw new UnsupportedOperationException("a private key of NewHope does not hold its offer");
  }

  @Override
  public ParameterSet parameterSet() {
    return NewHopeParameters.INSTANCE;
  }

  @Override
  public String fingerprint() {
    return fingerprint;
  }

  @Override
  public String getAlgorithm() {
    return NewHopeRegistrar.NAME;
  }

  @Override
  public byte[] raw() {
    return secret.copy();
  }

  @Override
  public byte[] getEncoded() {
    return secret.lend(NewHopeParameters.INSTANCE.envelope()::wrapPrivate);
  }

  @Override
  public void destroy() {
    secret.destroy();
  }

  @Override
  public boolean isDestroyed() {
    return secret.isDestroyed();
  }

  private static int[] readAndWipe(byte[] words) {
    int[] s = new int[N];
    for (int i = 0; i < N; i++) {
      s[i] = Words.getShortLe(words, 2 * i);
    }
    Secret.wipe(words);
    return s;
  }
}
