package org.flexipq.mceliece;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.Key;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.util.List;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two encodings of one key give equal keys, though each key keeps the encoding that it came in. */
class EqualKeysTest {
  @Test
  void nullParametersMakeNoDifference() throws Exception {
    KeyPair pair = Registry.generateKeyPair("McEliece-m9-t12-original");
    KeyInfo publicInfo = KeyInfo.parse(pair.getPublic().getEncoded());
    KeyInfo privateInfo = KeyInfo.parse(pair.getPrivate().getEncoded());
    byte[] publicWithNull = KeyInfo.encodePublic(publicInfo.oid(), Der.NULL, publicInfo.key());
    byte[] privateWithNull = KeyInfo.encodePrivate(privateInfo.oid(), Der.NULL, privateInfo.key());

    assertSameKey(KeyFiles.decode(publicWithNull), pair.getPublic());
    assertSameKey(KeyFiles.decode(privateWithNull), pair.getPrivate());
  }

  @Test
  void layoutsOfBothOldLibrariesGiveOneKey() throws Exception {
    PrivateKey key = Registry.generateKeyPair("McEliece-m9-t12-original").getPrivate();
    KeyInfo info = KeyInfo.parse(key.getEncoded());
    List<Der> bc = Der.parse(info.key()).sequence(7, 7);
    // FlexiProvider has S before the permutations, and ends with two fields that are not read.
    Der unread = Der.octetsOf(new byte[0]);
    Der flexiProvider =
        Der.sequenceOf(
            bc.get(0), bc.get(1), bc.get(2), bc.get(3), bc.get(6), bc.get(4), bc.get(5), unread,
            unread);

    assertSameKey(KeyFiles.decode(KeyInfo.encodePrivate(info.oid(), Der.NULL, flexiProvider)), key);
  }

  @ParameterizedTest
  @ValueSource(strings = {"McEliece-m9-t12", "McEliece-m9-t12-original"})
  void otherKeysOfTheSetDiffer(String set) throws Exception {
    KeyPair one = Registry.generateKeyPair(set);
    KeyPair other = Registry.generateKeyPair(set);

    assertThat(one.getPublic()).isNotEqualTo(other.getPublic());
    assertThat(one.getPrivate()).isNotEqualTo(other.getPrivate());
  }

  private static void assertSameKey(Key decoded, Key original) {
    assertThat(decoded.getEncoded()).isNotEqualTo(original.getEncoded());
    assertThat(decoded).isEqualTo(original).hasSameHashCodeAs(original);
  }
}
