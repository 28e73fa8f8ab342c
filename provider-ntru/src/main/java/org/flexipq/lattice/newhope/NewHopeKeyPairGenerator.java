package org.flexipq.lattice.newhope;

import java.security.spec.AlgorithmParameterSpec;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.internal.Scheme;
import org.flexipq.core.keys.NamedKeyPairGenerator;

/** The usual generator, which also takes the key size that Bouncy Castle has for NewHope. */
final class NewHopeKeyPairGenerator extends NamedKeyPairGenerator {
  private NewHopeKeyPairGenerator(Scheme scheme) {
    super(scheme);
  }

  public static KeyPairGenerator create(Scheme scheme) {
    return new NewHopeKeyPairGenerator(scheme);
  }

  @Override
  protected AlgorithmParameterSpec parametersOfSize(int keySize) {
    if (keySize != NewHopeParameters.N) {
      throw new IllegalArgumentException("NewHope has one key size, " + NewHopeParameters.N);
    }
    return NewHopeParameters.INSTANCE;
  }
}
