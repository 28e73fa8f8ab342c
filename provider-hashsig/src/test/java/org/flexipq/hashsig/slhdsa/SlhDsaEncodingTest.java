package org.flexipq.hashsig.slhdsa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.flexipq.hashsig.slhdsa.SlhDsaKeys.CHEAP;
import static org.flexipq.hashsig.slhdsa.SlhDsaKeys.set;

import java.security.InvalidAlgorithmParameterException;
import java.security.Key;
import java.security.KeyPair;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.NamedParameterSpec;
import java.util.List;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.RawKey;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlhDsaEncodingTest {
  /** The private key of the second set has 128 bytes, so its length takes two bytes in DER. */
  @ParameterizedTest
  @ValueSource(strings = {CHEAP, "SLH-DSA-SHAKE-256f-WITH-SHAKE256"})
  void formsOfDraftsAndOfOtherWritersGiveTheSameKey(String set) throws Exception {
    KeyPair keys = SlhDsaKeys.seeded(set);
    byte[] sk = ((RawKey) keys.getPrivate()).raw();
    byte[] pk = ((RawKey) keys.getPublic()).raw();
    var oid = new ASN1ObjectIdentifier(set(set).envelope().oid());
    var withNull = new AlgorithmIdentifier(oid, DERNull.INSTANCE);
    var standard = new AlgorithmIdentifier(oid);

    for (PrivateKeyInfo form :
        List.of(
            new PrivateKeyInfo(withNull, sk),
            new PrivateKeyInfo(standard, sk, null, pk),
            new PrivateKeyInfo(standard, new DEROctetString(sk)))) {
      assertThat(KeyFiles.decode(form.getEncoded()).getEncoded())
          .isEqualTo(keys.getPrivate().getEncoded());
    }
    for (SubjectPublicKeyInfo form :
        List.of(
            new SubjectPublicKeyInfo(withNull, pk),
            new SubjectPublicKeyInfo(standard, new DEROctetString(pk)))) {
      assertThat(KeyFiles.decode(form.getEncoded())).isEqualTo(keys.getPublic());
    }
  }

  @Test
  void rawKeyThatLooksLikeAnOctetStringStaysWhole() throws Exception {
    byte[] raw = new DEROctetString(Samples.bytes(62, 1)).getEncoded();

    Key key = KeyFiles.decode(KeyInfo.encodePrivate(set(CHEAP).envelope().oid(), null, raw));

    assertThat(((RawKey) key).raw()).isEqualTo(raw);
  }

  @Test
  void refusalNamesItsCause() throws Exception {
    var oid = new ASN1ObjectIdentifier(set(CHEAP).envelope().oid());
    var standard = new AlgorithmIdentifier(oid);

    assertRefused(new PrivateKeyInfo(standard, new byte[48]), "has 48 bytes, not 64");
    assertRefused(
        new PrivateKeyInfo(new AlgorithmIdentifier(oid, new ASN1Integer(1)), new byte[64]),
        "takes none");
  }

  @Test
  void twinsHaveTheSameBytesAndTheirOwnOidsAndFamilies() throws Exception {
    Key pure = SlhDsaKeys.seeded(CHEAP).getPublic();
    Key preHash = SlhDsaKeys.seeded(CHEAP + "-WITH-SHA256").getPublic();

    assertThat(((RawKey) pure).raw()).isEqualTo(((RawKey) preHash).raw());
    assertThat(pure).isNotEqualTo(preHash);
    assertThat(KeyFiles.decode(pure.getEncoded()).getAlgorithm()).isEqualTo("SLH-DSA");
    assertThat(KeyFiles.decode(preHash.getEncoded()).getAlgorithm()).isEqualTo("HASH-SLH-DSA");
  }

  @ParameterizedTest
  @ValueSource(strings = {CHEAP, CHEAP + "-WITH-SHA256"})
  void generatorOfEitherFamilyTakesASetAndThatOfItsTwinDoesNot(String set) throws Exception {
    for (String family : List.of("SLH-DSA", "HASH-SLH-DSA")) {
      KeyPairGenerator generator = Registry.getKeyPairGenerator(family);
      generator.initialize(new NamedParameterSpec(set));

      assertThat(((FlexiKey) generator.genKeyPair().getPublic()).parameterSet())
          .isEqualTo(set(set));
    }
    assertThatThrownBy(
            () -> Registry.getKeyPairGenerator(set(set).twin().name()).initialize(set(set)))
        .isInstanceOf(InvalidAlgorithmParameterException.class);
  }

  private static void assertRefused(PrivateKeyInfo info, String cause) {
    assertThatThrownBy(() -> KeyFiles.decode(info.getEncoded()))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(cause);
  }
}
