package org.flexipq.mceliece;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Comparator;
import org.flexipq.api.AlgorithmParameterGenerator;

/**
 * Chooses the listed set with the smallest key whose decoding takes 2^strength bit operations. The
 * strength only selects a size, and is not a security label: key recovery is cheaper.
 */
final class McElieceParameterGenerator extends AlgorithmParameterGenerator {
  /**
   * The bits in Kobara-Imai's random value r. Guessing r reveals the message, whatever the code.
   */
  private static final int HIGHEST_STRENGTH = 256;

  private McElieceParameters chosen = McElieceParameters.parse(McElieceRegistrar.SETS.get(0));

  static AlgorithmParameterGenerator create() {
    return new McElieceParameterGenerator();
  }

  @Override
  public void init(int strength, SecureRandom random) {
    chosen =
        McElieceRegistrar.SETS.stream()
            .map(McElieceParameters::parse)
            .filter(
                set ->
                    0 < strength
                        && strength <= Math.min(AttackCost.decoding(set), HIGHEST_STRENGTH))
            .min(Comparator.comparingInt(McElieceParameters::publicKeySize))
            .orElseThrow(
                () ->
                    new InvalidParameterException(
                        "the strength is " + strength + ", not from 1 to 256 bits"));
  }

  @Override
  public void init(AlgorithmParameterSpec model, SecureRandom random)
      throws InvalidAlgorithmParameterException {
    if (!(model instanceof McElieceParameters set)) {
      throw new InvalidAlgorithmParameterException(
          "McEliece takes McElieceParameters, or a strength");
    }
    chosen = set.in(KeyPurpose.FLEXIPQ);
  }

  @Override
  public AlgorithmParameterSpec generateParameters() {
    return chosen;
  }
}
