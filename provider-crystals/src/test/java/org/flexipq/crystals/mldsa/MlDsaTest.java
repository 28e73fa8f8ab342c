package org.flexipq.crystals.mldsa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.PublicKey;
import java.security.SignatureException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.spec.ContextParameterSpec;
import org.flexipq.api.spec.HedgingSpec;
import org.flexipq.crystals.Keys;
import org.flexipq.crystals.Residue;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MlDsaTest {
  private static final String SET = "ML-DSA-65";
  private static final byte[] MESSAGE = Samples.bytes(200_000, 1);
  private static final byte[] CONTEXT = {1, 2, 3};

  private final KeyPair keys = Keys.seeded(SET, 1);

  MlDsaTest() throws Exception {}

  @Test
  void signingIsHedgedUnlessDeterminismIsChosen() throws Exception {
    Signature signer = signer("ML-DSA");

    assertThat(signer.sign(CONTEXT)).isNotEqualTo(signer.sign(CONTEXT));
    signer.setParameter(HedgingSpec.DETERMINISTIC);
    assertThat(signer.sign(CONTEXT)).isEqualTo(signer.sign(CONTEXT));
  }

  @Test
  void aSignatureOfMuIsOneOfTheMessageInThatContextAlone() throws Exception {
    byte[] mu = ExternalMu.of(keys.getPublic(), CONTEXT, new ByteArrayInputStream(MESSAGE));

    byte[] signature = signer("ML-DSA-EXTERNAL-MU").sign(mu);

    Signature pure = verifier("ML-DSA");
    Signature preHash = verifier("HASH-ML-DSA");
    assertThat(pure.verify(MESSAGE, signature)).isFalse();
    pure.setParameter(new ContextParameterSpec(CONTEXT));
    preHash.setParameter(new ContextParameterSpec(CONTEXT));
    assertThat(pure.verify(MESSAGE, signature)).isTrue();
    assertThat(preHash.verify(MESSAGE, signature)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 63, 65, 100_000})
  void aMuOfAnotherLengthIsRefused(int length) throws Exception {
    Signature signer = signer("ML-DSA-EXTERNAL-MU");

    assertThatThrownBy(() -> signer.sign(new byte[length]))
        .isInstanceOf(SignatureException.class)
        .hasMessageContaining("64 raw bytes, and it has " + length);
  }

  @Test
  void theEngineThatCalculatesMuKnowsItsSize() throws Exception {
    Signature calculator = signer("ML-DSA-CALCULATE-MU");

    assertThat(calculator.sign(MESSAGE))
        .hasSize(calculator.getSignatureSize())
        .isEqualTo(ExternalMu.of(keys.getPublic(), new byte[0], MESSAGE));
  }

  @Test
  void aSignerWipesAllThatItsRoundsWrote() throws Exception {
    Signing signing =
        new Signing(((MlDsaSet) Keys.set(SET)).expand(new byte[32]), new byte[64], new byte[32]);
    for (int kappa = 0; signing.round(kappa).isEmpty(); ) {
      kappa += 5;
    }
    Residue residue = Residue.in(signing, "set", "aHat", "secrets");
    assertThat(residue.nonZeroArrays()).isGreaterThan(20);

    signing.close();

    assertThat(residue.nonZeroArrays()).isZero();
  }

  @Test
  void aContextCannotBeAddedToAMu() {
    assertThatThrownBy(
            () -> signer("ML-DSA-EXTERNAL-MU").setParameter(new ContextParameterSpec(CONTEXT)))
        .isInstanceOf(InvalidAlgorithmParameterException.class)
        .hasMessageContaining("part of mu");
  }

  @Test
  void muNeedsAPureKeyAndAShortContext() throws Exception {
    for (String set : new String[] {"ML-DSA-65-WITH-SHA512", "ML-KEM-768"}) {
      PublicKey other = Keys.seeded(set, 1).getPublic();

      assertThatThrownBy(() -> ExternalMu.of(other, CONTEXT, MESSAGE))
          .isInstanceOf(InvalidKeyException.class);
    }
    assertThatThrownBy(() -> ExternalMu.of(keys.getPublic(), new byte[256], MESSAGE))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("at most 255");
  }

  @Test
  void aChangeToAnyByteOrToTheLengthMakesASignatureFalse() throws Exception {
    Signature signer = Registry.getSignature(SET);
    signer.initSign(keys.getPrivate(), Samples.random(2));
    byte[] signature = signer.sign(CONTEXT);
    Signature verifier = verifier(SET);

    assertThat(verifier.verify(CONTEXT, signature)).isTrue();
    for (int position = 0; position < signature.length; position++) {
      assertThat(verifier.verify(CONTEXT, Samples.flipped(signature, position))).isFalse();
    }
    for (int change : new int[] {-signature.length, -1, 1}) {
      assertThat(verifier.verify(CONTEXT, Samples.resized(signature, change))).isFalse();
    }
  }

  /** The first two cases are canonical. Each of the others is another spelling, or overruns. */
  @Test
  void onlyTheCanonicalEncodingOfHintsIsRead() throws Exception {
    assertThat(hints(new int[] {}, 0, 0, 0, 0, 0, 0)).isEmpty();
    assertThat(hints(new int[] {3, 255, 0}, 0, 2, 2, 2, 2, 3)).containsExactly(259, 511, 1280);
    assertThat(hints(new int[] {3, 3}, 2, 2, 2, 2, 2, 2)).isNull();
    assertThat(hints(new int[] {4, 3}, 2, 2, 2, 2, 2, 2)).isNull();
    assertThat(hints(new int[] {3, 4}, 2, 1, 2, 2, 2, 2)).isNull();
    assertThat(hints(new int[] {3, 4}, 1, 1, 1, 1, 1, 1)).isNull();
    assertThat(hints(IntStream.range(0, 55).toArray(), 56, 56, 56, 56, 56, 56)).isNull();
  }

  @Test
  void eachDamagedPartOfAnExpandedKeyIsRefused() throws Exception {
    byte[] sk = Keys.expanded(keys.getPrivate());
    for (int position : new int[] {128, 128 + 5 * 128}) { // These start s1 and s2.
      byte[] tooLarge = sk.clone();
      tooLarge[position] = 9;

      assertRefused(tooLarge, "out of range");
    }
    for (int position : new int[] {0, 64, sk.length - 1}) { // These are in rho, tr and t0.
      assertRefused(Samples.flipped(sk, position), "does not fit");
    }
  }

  @Test
  void aKeyThatIsDestroyedAfterInitNoLongerSigns() throws Exception {
    Signature signer = signer(SET);

    keys.getPrivate().destroy();

    assertThatThrownBy(() -> signer.sign(CONTEXT))
        .isInstanceOf(SignatureException.class)
        .hasMessageContaining("destroyed");
  }

  private static int[] hints(int[] positions, int... counts) throws Exception {
    MlDsaSet set = (MlDsaSet) Keys.set(SET);
    byte[] sigma = new byte[set.outputSize()];
    Arrays.fill(sigma, 0, set.cTildeSize, (byte) -1);
    for (int i = 0; i < positions.length; i++) {
      sigma[sigma.length - set.k - set.omega + i] = (byte) positions[i];
    }
    for (int i = 0; i < set.k; i++) {
      sigma[sigma.length - set.k + i] = (byte) counts[i];
    }
    return Encodings.hints(set, sigma).orElse(null);
  }

  private static void assertRefused(byte[] sk, String cause) {
    assertThatThrownBy(() -> Keys.rawPrivate(SET, sk))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(cause);
  }

  private Signature signer(String algorithm) throws Exception {
    Signature signer = Registry.getSignature(algorithm);
    signer.initSign(keys.getPrivate());
    return signer;
  }

  private Signature verifier(String algorithm) throws Exception {
    Signature verifier = Registry.getSignature(algorithm);
    verifier.initVerify(keys.getPublic());
    return verifier;
  }
}
