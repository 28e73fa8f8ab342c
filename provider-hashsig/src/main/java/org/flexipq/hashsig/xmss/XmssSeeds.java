package org.flexipq.hashsig.xmss;

import static java.util.Objects.requireNonNull;

import java.security.spec.KeySpec;
import java.util.Arrays;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.state.StatefulKey;

/**
 * The seeds of a private key, for known-answer tests and for keys from other software.
 *
 * <p>{@code KeyFactory.generatePrivate} turns them into a {@link StatefulKey}, which takes as long
 * as generating one. It has no counter until it is {@linkplain StatefulKey#adopt adopted}. Never
 * use the same seeds with two parameter sets: those keys would share one-time keys, but not a
 * counter.
 */
public final class XmssSeeds implements KeySpec, javax.security.auth.Destroyable {
  private final XmssParameters parameters;
  private final XmssDerivation derivation;
  private final Secret secret;
  private final byte[] publicSeed;

  /**
   * Copies the three seeds.
   *
   * @throws IllegalArgumentException unless each has {@link XmssHash#n} bytes
   */
  public XmssSeeds(
      XmssParameters parameters,
      XmssDerivation derivation,
      byte[] secretSeed,
      byte[] secretPrf,
      byte[] publicSeed) {
    int n = parameters.n();
    if (secretSeed.length != n || secretPrf.length != n || publicSeed.length != n) {
      throw new IllegalArgumentException("each seed of " + parameters + " has " + n + " bytes");
    }
    this.parameters = parameters;
    this.derivation = requireNonNull(derivation);
    this.secret = new Secret(Bytes.concat(secretSeed, secretPrf));
    this.publicSeed = publicSeed.clone();
  }

  private XmssSeeds(XmssSeeds original, Secret secret) {
    parameters = original.parameters;
    derivation = original.derivation;
    publicSeed = original.publicSeed;
    this.secret = secret;
  }

  @Override
  public void destroy() {
    secret.destroy();
  }

  @Override
  public boolean isDestroyed() {
    return secret.isDestroyed();
  }

  /**
   * Returns a copy that is destroyed separately. If these seeds are destroyed, so is the result.
   */
  XmssSeeds copy() {
    return secret.tryCopy().map(bytes -> new XmssSeeds(this, new Secret(bytes))).orElse(this);
  }

  XmssParameters parameters() {
    return parameters;
  }

  XmssDerivation derivation() {
    return derivation;
  }

  byte[] publicSeed() {
    return publicSeed;
  }

  /** Returns SK_SEED, for the caller to wipe. */
  byte[] secretSeed() {
    return half(0);
  }

  /** Returns SK_PRF, for the caller to wipe. */
  byte[] secretPrf() {
    return half(parameters.n());
  }

  private byte[] half(int offset) {
    byte[] both = secret.copy();
    byte[] half = Arrays.copyOfRange(both, offset, offset + parameters.n());
    Secret.wipe(both);
    return half;
  }
}
