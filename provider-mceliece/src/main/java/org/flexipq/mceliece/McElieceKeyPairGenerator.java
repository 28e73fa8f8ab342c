package org.flexipq.mceliece;

import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Progress;
import org.flexipq.core.math.BitMatrix;

/** Makes keys of the original scheme, or Kobara-Imai keys in our own dialect. */
final class McElieceKeyPairGenerator extends KeyPairGenerator {
  private final KeyPurpose form;
  private McElieceParameters set;

  private McElieceKeyPairGenerator(KeyPurpose form) {
    this.form = form;
    set = McElieceParameters.parse(McElieceRegistrar.SETS.get(0)).in(form);
  }

  static KeyPairGenerator create(String algorithm) {
    return new McElieceKeyPairGenerator(
        algorithm.equals(McElieceRegistrar.ORIGINAL) ? KeyPurpose.ORIGINAL : KeyPurpose.FLEXIPQ);
  }

  @Override
  public ParameterSet setOfKeys(ParameterSet chosen) {
    return chosen instanceof McElieceParameters sizes ? sizes.in(form) : chosen;
  }

  @Override
  protected AlgorithmParameterSpec parseName(String name) {
    return McElieceParameters.parse(name);
  }

  @Override
  protected void select(AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
    if (!(spec instanceof McElieceParameters chosen)
        || (chosen.form() != form && chosen.form() != KeyPurpose.FLEXIPQ)) {
      throw new InvalidAlgorithmParameterException(
          form.algorithm() + " takes a parameter set such as " + McElieceRegistrar.SETS.get(0));
    }
    set = chosen.in(form);
  }

  @Override
  protected KeyPair generate(SecureRandom random, Progress progress) {
    GoppaCode code = GoppaCode.generate(set, random, progress);
    Scrambler scrambler =
        form == KeyPurpose.ORIGINAL ? Scrambler.random(set.n(), set.k(), random, progress) : null;
    BitMatrix matrix =
        scrambler == null
            ? code.systematic.r()
            : scrambler.generator(code.systematic).orElseThrow();
    McEliecePublicKey key = new McEliecePublicKey(set, matrix, DialectHash.SHA_256, false);
    byte[] encoding = PrivateKeyEncoding.encode(set, code, scrambler);
    return new KeyPair(key, new McEliecePrivateKey(key, code, scrambler, encoding));
  }
}
