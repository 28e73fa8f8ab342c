package org.flexipq.lattice.ntru;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.Key;
import java.security.KeyPair;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.crypto.params.ParametersWithRandom;
import org.bouncycastle.pqc.legacy.crypto.ntru.IndexGenerator;
import org.bouncycastle.pqc.legacy.crypto.ntru.NTRUEncryptionKeyGenerationParameters;
import org.bouncycastle.pqc.legacy.crypto.ntru.NTRUEncryptionKeyPairGenerator;
import org.bouncycastle.pqc.legacy.crypto.ntru.NTRUEncryptionParameters;
import org.bouncycastle.pqc.legacy.crypto.ntru.NTRUEncryptionPrivateKeyParameters;
import org.bouncycastle.pqc.legacy.crypto.ntru.NTRUEncryptionPublicKeyParameters;
import org.bouncycastle.pqc.legacy.crypto.ntru.NTRUEngine;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.RawKey;
import org.flexipq.api.spec.RawKeySpec;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Against version 1.80, the last with this scheme. */
class NtruBouncyCastleTest {
  private static final NtruMultiplication DEFAULT = NtruMultiplication.CONSTANT_TIME;

  static Stream<NtruParameters> sets() {
    return NtruParameters.ALL.stream().filter(set -> set.family == Family.BC);
  }

  @ParameterizedTest
  @MethodSource("sets")
  void itsRawKeysWorkHere(NtruParameters set) throws Exception {
    var generator = new NTRUEncryptionKeyPairGenerator();
    generator.init(theirs(set));
    AsymmetricCipherKeyPair pair = generator.generateKeyPair();
    var publicKey = (NTRUEncryptionPublicKeyParameters) pair.getPublic();
    var privateKey = (NTRUEncryptionPrivateKeyParameters) pair.getPrivate();
    KeyFactory factory = Registry.getKeyFactory("NTRUSVES");

    assertAgree(
        set,
        new KeyPair(
            factory.generatePublic(new RawKeySpec(set, publicKey.getEncoded())),
            factory.generatePrivate(new RawKeySpec(set, privateKey.getEncoded()))),
        pair);
  }

  /** Its inversion modulo 3 gives up on a fifth of all valid f, which its own generator skips. */
  @ParameterizedTest
  @MethodSource("sets")
  void ourRawKeysWorkThereIfItCanInvertThem(NtruParameters set) throws Exception {
    NTRUEncryptionParameters parameters = theirs(set).getEncryptionParameters();
    KeyPairGenerator generator = Registry.getKeyPairGenerator("NTRUSVES");
    generator.initialize(set, Samples.random(1));
    KeyPair ours = generator.genKeyPair();
    for (int i = 0;
        i < 9
            && new NTRUEncryptionPrivateKeyParameters(raw(ours.getPrivate()), parameters).fp
                == null;
        i++) {
      ours = generator.genKeyPair();
    }

    assertAgree(
        set,
        ours,
        new AsymmetricCipherKeyPair(
            new NTRUEncryptionPublicKeyParameters(raw(ours.getPublic()), parameters),
            new NTRUEncryptionPrivateKeyParameters(raw(ours.getPrivate()), parameters)));
  }

  /** No ciphertext that a test can find gets that far, so the hashes drawn at once are lowered. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void candidatesAgreeAfterTheFirstHashesRunOut(int hashes) throws Exception {
    NtruParameters set = NtruParameters.named("BC-EES1087EP2");
    NtruPublicKey key = (NtruPublicKey) Ntru.generate(set).getPublic();
    byte[] b = Samples.bytes(set.bLen, 1);
    NTRUEncryptionParameters parameters = theirs(set).getEncryptionParameters();
    parameters.minCallsR = hashes;
    var create =
        IndexGenerator.class.getDeclaredConstructor(byte[].class, NTRUEncryptionParameters.class);
    var next = IndexGenerator.class.getDeclaredMethod("nextIndex");
    create.setAccessible(true);
    next.setAccessible(true);
    Object generator =
        create.newInstance(Bytes.concat(set.id, b, Arrays.copyOf(key.raw(), set.hLen)), parameters);

    int[] positions = BlindingSeed.of(key, new byte[0], b).fromTheEnd(250, hashes);

    Sampler.toPositions(positions, set.n, set.candidateBits);
    for (int position : IntStream.of(positions).filter(each -> each >= 0).toArray()) {
      assertThat(position).isEqualTo(next.invoke(generator));
    }
  }

  private static void assertAgree(NtruParameters set, KeyPair ours, AsymmetricCipherKeyPair theirs)
      throws Exception {
    NTRUEngine engine = new NTRUEngine();
    for (int length : new int[] {0, 1, 32, set.maxMessage}) {
      byte[] message = Samples.bytes(length, 1);
      engine.init(true, new ParametersWithRandom(theirs.getPublic(), Samples.random(length)));
      byte[] fromThem = engine.processBlock(message, 0, length);
      byte[] fromUs = Ntru.encrypt(ours.getPublic(), message, DEFAULT, Samples.random(~length));
      engine.init(false, theirs.getPrivate());

      assertThat(Ntru.decrypt(ours.getPrivate(), fromThem, DEFAULT)).isEqualTo(message);
      assertThat(engine.processBlock(fromUs, 0, fromUs.length)).isEqualTo(message);
    }
  }

  private static byte[] raw(Key key) {
    return ((RawKey) key).raw();
  }

  private static NTRUEncryptionKeyGenerationParameters theirs(NtruParameters set) throws Exception {
    return (NTRUEncryptionKeyGenerationParameters)
        NTRUEncryptionKeyGenerationParameters.class.getField(SetTable.bare(set.name())).get(null);
  }
}
