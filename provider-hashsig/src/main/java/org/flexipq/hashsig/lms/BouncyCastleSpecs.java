package org.flexipq.hashsig.lms;

import java.security.InvalidAlgorithmParameterException;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.List;
import org.flexipq.api.internal.BouncyCastleSpec;

/** Reads Bouncy Castle's specs of LMS and HSS. Each level gives its two typecodes of RFC 8554. */
final class BouncyCastleSpecs {
  private BouncyCastleSpecs() {}

  static String nameOfOneLevel(BouncyCastleSpec spec) throws InvalidAlgorithmParameterException {
    return name(List.of(spec));
  }

  static String nameOfLevels(BouncyCastleSpec spec) throws InvalidAlgorithmParameterException {
    return name(spec.parts("getLMSSpecs"));
  }

  private static String name(List<BouncyCastleSpec> specs)
      throws InvalidAlgorithmParameterException {
    try {
      List<LmsParameters> levels = new ArrayList<>();
      for (BouncyCastleSpec level : specs) {
        levels.add(
            LmsParameters.ofTypes(
                level.part("getLMSigParameters", "getSigParams").get(Integer.class, "getType"),
                level.part("getLMOtsParameters", "getOtsParams").get(Integer.class, "getType")));
      }
      return new HssParameters(levels).name();
    } catch (InvalidKeySpecException | IllegalArgumentException e) {
      throw new InvalidAlgorithmParameterException(e.getMessage(), e);
    }
  }
}
