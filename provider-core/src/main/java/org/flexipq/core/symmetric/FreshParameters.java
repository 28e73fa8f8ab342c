package org.flexipq.core.symmetric;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import org.flexipq.api.AlgorithmParameterGenerator;
import org.flexipq.api.spec.Pbes2ParameterSpec;

/** Draws IVs and salts, for AES, GCM or PBES2, into parameters that are otherwise like a model. */
final class FreshParameters extends AlgorithmParameterGenerator {
  /** About a quarter of a second. */
  private static final int ITERATIONS = 600_000;

  private SecureRandom random = new SecureRandom();
  private AlgorithmParameterSpec model;

  FreshParameters(String algorithm) {
    model =
        switch (algorithm) {
          case "GCM" -> new GCMParameterSpec(128, new byte[12]);
          case "PBES2" -> pbes2(random);
          default -> iv(random);
        };
  }

  static IvParameterSpec iv(SecureRandom random) {
    return new IvParameterSpec(draw(Aes.BLOCK_SIZE, random));
  }

  static Pbes2ParameterSpec pbes2(SecureRandom random) {
    return new Pbes2ParameterSpec(
        draw(16, random),
        ITERATIONS,
        iv(random),
        Pbes2Parameters.DEFAULT_PRF,
        Pbes2Parameters.DEFAULT_KEY_SIZE);
  }

  @Override
  public void init(int size, SecureRandom random) {
    if (!Aes.KEY_SIZES.contains(size)) {
      throw new InvalidParameterException(
          "the key size is " + size + ", not one of " + Aes.KEY_SIZES);
    }
    this.random = random;
    if (model instanceof Pbes2ParameterSpec spec) {
      model = like(spec, size);
    }
  }

  @Override
  public void init(AlgorithmParameterSpec given, SecureRandom random)
      throws InvalidAlgorithmParameterException {
    if (model instanceof Pbes2ParameterSpec) {
      model = Pbes2Parameters.complete(given);
    } else if (model.getClass().isInstance(given)) {
      model = given;
    } else {
      throw new InvalidAlgorithmParameterException(
          "this generator takes a " + model.getClass().getSimpleName());
    }
    this.random = random;
  }

  @Override
  public AlgorithmParameterSpec generateParameters() {
    if (model instanceof GCMParameterSpec spec) {
      return new GCMParameterSpec(spec.getTLen(), draw(spec.getIV().length, random));
    }
    return model instanceof Pbes2ParameterSpec spec ? like(spec, spec.getKeySize()) : iv(random);
  }

  private Pbes2ParameterSpec like(Pbes2ParameterSpec spec, int keySize) {
    return new Pbes2ParameterSpec(
        draw(spec.getSalt().length, random),
        spec.getIterationCount(),
        iv(random),
        spec.getPrf(),
        keySize);
  }

  private static byte[] draw(int length, SecureRandom random) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }
}
