package org.flexipq.crystals.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.PublicKey;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Map;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.SeededKey;
import org.flexipq.api.SeededKey.Form;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.crystals.Keys;
import org.flexipq.crystals.Residue;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The seed, expanded and combined forms of both schemes. */
class KeyFormsTest {
  private static final Map<Form, String> FIELDS =
      Map.of(Form.SEED, "pkcs8Seed", Form.EXPANDED, "pkcs8Expanded", Form.BOTH, "pkcs8Both");

  @ParameterizedTest
  @ValueSource(strings = {"mlkem/encodings.txt", "mldsa/encodings.txt"})
  void publishedKeysKeepTheirFormAndConvertToTheOthers(String file) throws Exception {
    for (Vector vector : Vector.read(file)) {
      if (!Boolean.parseBoolean(vector.text("valid"))) {
        assertThatThrownBy(() -> KeyFiles.decode(vector.bytes("pkcs8")), "%s", vector)
            .isInstanceOf(InvalidKeySpecException.class);
        continue;
      }
      SeededKey seed = (SeededKey) KeyFiles.decode(vector.bytes("pkcs8Seed"));
      for (Form form : Form.values()) {
        byte[] encoding = vector.bytes(FIELDS.get(form));

        SeededKey key = (SeededKey) Keys.decodePrivate(vector.text("set"), encoding);

        assertThat(key.form()).isEqualTo(form);
        assertThat(key.getEncoded()).as("%s", vector).isEqualTo(encoding);
        assertThat(seed.inForm(form).getEncoded()).isEqualTo(encoding);
        assertFits(vector, (FlexiPrivateKey) key);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ML-KEM-512", "ML-KEM-1024", "ML-DSA-44", "ML-DSA-87-WITH-SHA512"})
  void everyFormIsTheSameKeyHereAndInBouncyCastle(String set) throws Exception {
    KeyPair keys = Keys.seeded(set, 1);
    SeededKey seed = (SeededKey) keys.getPrivate();
    KeyFactory peer = KeyFactory.getInstance(set, new BouncyCastleProvider());

    assertThat(seed.form()).isEqualTo(Form.SEED);
    for (Form form : Form.values()) {
      byte[] encoding = seed.inForm(form).getEncoded();
      byte[] its = peer.generatePrivate(new PKCS8EncodedKeySpec(encoding)).getEncoded();

      SeededKey back = (SeededKey) Keys.decodePrivate(set, its);

      assertThat(back.form()).isEqualTo(form);
      assertThat(back.getEncoded()).isEqualTo(encoding);
      assertThat(back).isEqualTo(seed).hasSameHashCodeAs(seed);
      assertThat(((FlexiPrivateKey) back).publicKey()).isEqualTo(keys.getPublic());
      assertThat(((SeededKey) Samples.serialisedCopy(back)).form()).isEqualTo(form);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ML-KEM-768", "ML-DSA-65"})
  void anExpandedKeyHasNoSeedToGive(String set) throws Exception {
    SeededKey expanded = seed(set).inForm(Form.EXPANDED);

    for (Form form : new Form[] {Form.SEED, Form.BOTH}) {
      assertThatThrownBy(() -> expanded.inForm(form))
          .isInstanceOf(InvalidKeyException.class)
          .hasMessageContaining("seed cannot be recovered");
    }
  }

  /** The last byte of ML-KEM's key is in z, which no check of the expanded key alone can see. */
  @ParameterizedTest
  @ValueSource(strings = {"ML-KEM-768", "ML-DSA-65"})
  void aSeedThatDisagreesWithItsExpandedKeyIsRefused(String set) throws Exception {
    byte[] both = seed(set).inForm(Form.BOTH).getEncoded();

    for (int position : new int[] {32, both.length - 1}) {
      assertThatThrownBy(() -> Keys.decodePrivate(set, Samples.flipped(both, position)))
          .isInstanceOf(InvalidKeySpecException.class)
          .hasMessageContaining("not the one that its seed gives");
      byte[] choice = KeyInfo.parsePrivate(Samples.flipped(both, position)).key();
      assertThatThrownBy(() -> Keys.rawPrivate(set, choice))
          .hasMessageContaining("not the one that its seed gives");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ML-KEM-768", "ML-DSA-65"})
  void theBareSeedOfBouncyCastle180IsReadAndWrittenInTheStandardsWay(String set) throws Exception {
    SeededKey key = seed(set);
    String oid = KeyInfo.parsePrivate(key.getEncoded()).oid();

    byte[] old = KeyInfo.encodePrivate(oid, null, Keys.raw(key));

    assertThat(Keys.decodePrivate(set, old).getEncoded()).isEqualTo(key.getEncoded());
  }

  @ParameterizedTest
  @ValueSource(strings = {"ML-KEM-768", "ML-DSA-65"})
  void destroyingOneFormLeavesTheOthersAndItsOwnPublicKey(String set) throws Exception {
    SeededKey neverUsed = (SeededKey) Keys.decodePrivate(set, seed(set).getEncoded());
    SeededKey key = seed(set);
    SeededKey copy = key.inForm(Form.BOTH);

    key.destroy();
    neverUsed.destroy();

    assertThat(copy).isEqualTo(seed(set));
    assertThat(neverUsed.fingerprint()).isEqualTo(copy.fingerprint());
    for (Form form : Form.values()) {
      assertThatThrownBy(() -> key.inForm(form)).isInstanceOf(InvalidKeyException.class);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ML-KEM-768", "ML-DSA-65"})
  void destroyingAKeyWipesAllThatItsUseBuilt(String set) throws Exception {
    var key = (SeededPrivateKey<?>) seed(set);
    if (set.startsWith("ML-KEM")) {
      Keys.decapsulate(key, new byte[1088]);
    } else {
      Signature signer = Registry.getSignature(set);
      signer.initSign(key);
      signer.sign(new byte[0]);
    }
    Residue residue = Residue.in(key.withExpanded(Object.class, all -> all).orElseThrow(), "set");
    assertThat(residue.nonZeroArrays())
        .isEqualTo(13); // The encoding, and three vectors of four rows.

    key.destroy();

    assertThat(residue.nonZeroArrays()).isZero();
  }

  private static SeededKey seed(String set) throws Exception {
    return (SeededKey) Keys.seeded(set, 1).getPrivate();
  }

  /** Checks a key against whatever else its record has. */
  private static void assertFits(Vector vector, FlexiPrivateKey key) throws Exception {
    PublicKey publicKey = key.publicKey();
    if (vector.has("spki")) {
      assertThat(publicKey.getEncoded()).isEqualTo(vector.bytes("spki"));
    }
    if (vector.has("ciphertext")) {
      assertThat(Keys.decapsulate(key, vector.bytes("ciphertext")))
          .isEqualTo(vector.bytes("sharedSecret"));
    }
    if (vector.has("certificate")) {
      X509Certificate certificate =
          (X509Certificate)
              CertificateFactory.getInstance("X.509")
                  .generateCertificate(new ByteArrayInputStream(vector.bytes("certificate")));
      assertThat(
              Registry.getKeyFactory(key.getAlgorithm()).translateKey(certificate.getPublicKey()))
          .isEqualTo(publicKey);
      if (key.getAlgorithm().equals("ML-DSA")) {
        Signature verifier = Registry.getSignature(certificate.getSigAlgOID());
        verifier.initVerify(certificate.getPublicKey());
        assertThat(verifier.verify(certificate.getTBSCertificate(), certificate.getSignature()))
            .isTrue();
      }
    }
  }
}
