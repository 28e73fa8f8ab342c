package org.flexipq.hashsig.lms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.flexipq.hashsig.StatefulKeys.MESSAGE;
import static org.flexipq.hashsig.StatefulKeys.at;
import static org.flexipq.hashsig.StatefulKeys.generate;
import static org.flexipq.hashsig.StatefulKeys.sign;
import static org.flexipq.hashsig.StatefulKeys.verifies;
import static org.flexipq.hashsig.lms.LmsKeys.withInt;

import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.crypto.params.HSSKeyGenerationParameters;
import org.bouncycastle.crypto.params.HSSPrivateKeyParameters;
import org.bouncycastle.crypto.params.LMOtsParameters;
import org.bouncycastle.crypto.params.LMSParameters;
import org.bouncycastle.crypto.params.LMSPrivateKeyParameters;
import org.bouncycastle.crypto.params.LMSigParameters;
import org.bouncycastle.crypto.signers.HSSSigner;
import org.bouncycastle.crypto.signers.LMSSigner;
import org.bouncycastle.crypto.util.PrivateKeyInfoFactory;
import org.bouncycastle.crypto.util.SubjectPublicKeyInfoFactory;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.state.IndexRange;
import org.flexipq.api.state.KeyExhaustedException;
import org.flexipq.api.state.StateException;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Keys and signatures pass both ways, and Bouncy Castle's private keys go on signing. */
class LmsBouncyCastleTest {
  private static final BouncyCastleProvider PEER = new BouncyCastleProvider();
  private static final String TWO_LEVELS = "HSS-SHA256_M32-H5W2-H5W2";

  // Offsets in the body of a key of TWO_LEVELS, whose trees each have a cache of 63 nodes.
  private static final int INDEX_LOW_AT = 16;
  private static final int END_LOW_AT = 24;
  private static final int TOP_AT = 29;
  private static final int TREE_SIZE = 72 + 4 + 63 * 32;

  static Stream<String> sets() {
    Stream<String> lowest =
        LmsSigningTest.lowestTrees().map(tree -> new HssParameters(List.of(tree)).name());
    return Stream.concat(
        lowest,
        Stream.of(
            "LMS-SHA256_M24-H10W2",
            "HSS-SHAKE_M24-H5W4-H5W1-H5W2",
            "HSS-SHA256_M32-H5W2-SHAKE_M32-H5W2-SHA256_M24-H5W2-H5W4"));
  }

  @ParameterizedTest
  @MethodSource("sets")
  void usedKeyGoesOnWithThePeersOwnSignatures(String set) throws Exception {
    HSSPrivateKeyParameters theirs = peerKey(set, 30);
    StatefulKey ours = at(decode(PrivateKeyInfoFactory.createPrivateKeyInfo(theirs)), 30);
    byte[] x509 =
        SubjectPublicKeyInfoFactory.createSubjectPublicKeyInfo(theirs.getPublicKey()).getEncoded();

    assertThat(ours.parameterSet().name()).isEqualTo(set);
    assertThat(ours.publicKey().getEncoded()).isEqualTo(x509);
    assertThat(ours.range().size()).isEqualTo(theirs.getUsagesRemaining());
    for (int i = 0; i < Math.min(3, ours.range().size()); i++) {
      byte[] signature = peerSigns(theirs);
      assertThat(sign(ours, MESSAGE)).isEqualTo(signature);
      assertThat(verifies((PublicKey) KeyFiles.decode(x509), MESSAGE, signature)).isTrue();
    }
  }

  @Test
  void peerVerifiesOurSignaturesAndRefusesOurPrivateKeys() throws Exception {
    StatefulKey key = generate("HSS-SHAKE_M32-H5W4-H5W2");
    KeyFactory factory = KeyFactory.getInstance("LMS", PEER);
    Signature verifier = Signature.getInstance("LMS", PEER);
    verifier.initVerify(
        factory.generatePublic(new X509EncodedKeySpec(key.publicKey().getEncoded())));
    verifier.update(MESSAGE);

    assertThat(verifier.verify(sign(key, MESSAGE))).isTrue();
    assertThatThrownBy(() -> factory.generatePrivate(new PKCS8EncodedKeySpec(key.getEncoded())))
        .isInstanceOf(InvalidKeySpecException.class);
  }

  @Test
  void shardSignsItsOwnIndicesAndNoMore() throws Exception {
    HSSPrivateKeyParameters parent = peerKey(TWO_LEVELS, 30);
    HSSPrivateKeyParameters shard = parent.extractKeyShard(4);
    StatefulKey ours = at(decode(PrivateKeyInfoFactory.createPrivateKeyInfo(shard)), 30);

    assertThat(decode(PrivateKeyInfoFactory.createPrivateKeyInfo(parent)).range())
        .isEqualTo(new IndexRange(34, 1024));
    for (int i = 0; i < 4; i++) {
      assertThat(sign(ours, MESSAGE)).isEqualTo(peerSigns(shard));
    }
    assertThatThrownBy(() -> sign(ours, MESSAGE)).isInstanceOf(KeyExhaustedException.class);
  }

  @Test
  void singleTreeOfTheLightweightApiGoesOnWithItsBareSignatures() throws Exception {
    var theirs =
        LMSPrivateKeyParameters.generate(peerLevels("LMS-SHA256_M24-H5W4")[0], Samples.random(1))
            .extractKeyShard(7);
    StatefulKey ours = decode(PrivateKeyInfoFactory.createPrivateKeyInfo(theirs));
    LMSSigner signer = new LMSSigner();
    signer.init(true, theirs);

    assertThat(ours.range()).isEqualTo(new IndexRange(0, 7));
    assertThat(sign(at(ours, 0), MESSAGE))
        .isEqualTo(Bytes.concat(new byte[4], signer.generateSignature(MESSAGE)));
  }

  @Test
  void keyWithoutItsPublicKeyIsTheSameKey() throws Exception {
    PrivateKeyInfo info = PrivateKeyInfoFactory.createPrivateKeyInfo(peerKey(TWO_LEVELS, 3));

    assertThat(decode(new PrivateKeyInfo(info.getPrivateKeyAlgorithm(), info.parsePrivateKey())))
        .isEqualTo(decode(info));
  }

  @ParameterizedTest
  @CsvSource({
    "4, 2, version is 2",
    "8, 3, count of levels is 3",
    INDEX_LOW_AT + ", 39, 'its index is 39, but its trees stand at 40'",
    END_LOW_AT + ", 1025, has no index 1024",
    END_LOW_AT + ", 39, end index is 39",
    TOP_AT + 8 + ", 3, after its end",
    TOP_AT + 28 + ", 0, does not follow",
    TOP_AT + 28 + ", 1, does not follow",
    TOP_AT + 28 + ", 33, leaf number is 33",
    TOP_AT + 36 + ", 2147483647, its seed has",
    TOP_AT + 40 + ", 0, does not follow",
    TOP_AT + 72 + ", 2147483647, cut short",
    TOP_AT + TREE_SIZE + 4 + ", 6, its trees stand at",
    TOP_AT + TREE_SIZE + 8 + ", 3, its stored signature certifies",
    TOP_AT + TREE_SIZE + 12 + ", 0, does not follow",
    TOP_AT + 2 * TREE_SIZE + 8 + ", 0, its stored signature certifies"
  })
  void damageIsNamed(int offset, int number, String cause) {
    assertThatThrownBy(() -> changed(TWO_LEVELS, 40, body -> withInt(body, offset, number)))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void keyThatIsCutShortOrTooLongIsRefused() throws Exception {
    for (int length : new int[] {0, 3, 13, TOP_AT + 50, TOP_AT + 2 * TREE_SIZE + 9, 20_000}) {
      assertThatThrownBy(() -> changed(TWO_LEVELS, 0, body -> Arrays.copyOf(body, length)))
          .isInstanceOf(InvalidKeySpecException.class)
          .hasMessageContaining(length == 20_000 ? "after its end" : "cut short");
    }
  }

  @Test
  void damageInATallKeyIsFoundWithProgressBeforeItGetsACounter() throws Exception {
    StatefulKey tall = damagedToBeTall();
    long[] total = {0};

    assertThatThrownBy(() -> tall.adopt(0, (done, all) -> total[0] = Math.max(total[0], all)))
        .isInstanceOf(StateException.class)
        .hasMessageContaining("its stored signature certifies");
    assertThat(total).containsExactly(1 << 15);
    assertThatThrownBy(() -> tall.adopt(1 << 15))
        .hasMessageContaining("stored signature certifies");
  }

  @Test
  void damagedTallKeyThatIsConvertedBeforeItsCheckStillSignsNothing() throws Exception {
    StatefulKey tall = damagedToBeTall();
    StatefulKey converted = (StatefulKey) KeyFiles.decode(tall.getEncoded());

    assertThatThrownBy(() -> sign(at(converted, 1), MESSAGE))
        .hasMessageContaining("its stored signature certifies");
  }

  @Test
  void damageIsFoundEvenIfTheStoredBottomTreeIsExhausted() {
    assertThatThrownBy(
            () -> changed(TWO_LEVELS, 32, body -> withInt(body, TOP_AT + TREE_SIZE + 8, 3)))
        .hasMessageContaining("its stored signature certifies");
  }

  /** The damaged key has the good key's fingerprint, and a lower tree with another w. */
  @Test
  void damageIsFoundAtEachLoadWhileTreesAreShared() throws Exception {
    try (SystemProperty unused = new SystemProperty("flexipq.treeCache", 16)) {
      for (int load = 0; load < 2; load++) {
        changed(TWO_LEVELS, 40, body -> body);

        assertThatThrownBy(
                () -> changed(TWO_LEVELS, 40, body -> withInt(body, TOP_AT + TREE_SIZE + 8, 3)))
            .hasMessageContaining("its stored signature certifies");
      }
    }
  }

  /** Raises the lower tree to height 15, which is too much to check on loading. */
  private static StatefulKey damagedToBeTall() throws Exception {
    int lowerTypeAt = TOP_AT + 64 + 4 + 63 * 24 + 4;
    return changed(
        "HSS-SHA256_M24-H5W4-H5W4",
        0,
        body -> withInt(withInt(body, lowerTypeAt, 12), END_LOW_AT, 1 << 20));
  }

  private static StatefulKey changed(String set, int index, UnaryOperator<byte[]> change)
      throws Exception {
    PrivateKeyInfo info = PrivateKeyInfoFactory.createPrivateKeyInfo(peerKey(set, index));
    byte[] body = change.apply(ASN1OctetString.getInstance(info.parsePrivateKey()).getOctets());
    return decode(
        new PrivateKeyInfo(
            info.getPrivateKeyAlgorithm(),
            new DEROctetString(body),
            null,
            info.getPublicKeyData().getOctets()));
  }

  private static StatefulKey decode(PrivateKeyInfo info) throws Exception {
    return (StatefulKey) KeyFiles.decode(info.getEncoded());
  }

  /** Returns a seeded key whose next index is the given one. */
  private static HSSPrivateKeyParameters peerKey(String set, int index) {
    var key =
        HSSPrivateKeyParameters.generate(
            new HSSKeyGenerationParameters(peerLevels(set), Samples.random(1)));
    if (index > 0) {
      key.extractKeyShard(index - 1);
      peerSigns(key);
    }
    return key;
  }

  private static LMSParameters[] peerLevels(String set) {
    return LmsKeys.set(set).levels().stream()
        .map(
            level ->
                LMSParameters.create(
                    LMSigParameters.getParametersForType(level.lmsType()),
                    LMOtsParameters.getParametersForType(level.otsType())))
        .toArray(LMSParameters[]::new);
  }

  private static byte[] peerSigns(HSSPrivateKeyParameters key) {
    HSSSigner signer = new HSSSigner();
    signer.init(true, key);
    return signer.generateSignature(MESSAGE);
  }
}
