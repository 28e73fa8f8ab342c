package org.flexipq.jca;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Security;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.List;
import org.flexipq.api.Registry;
import org.flexipq.testkit.Environment;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** FlexiPQ beside the JDK's own verifier of HSS/LMS, which knows one family. */
class JdkLmsTest {
  private static final String NAME = "HSS/LMS";
  private static final String OID = "1.2.840.113549.1.9.16.3.17";
  private static final byte[] MESSAGE = Samples.bytes(100, 1);
  private static final Provider JDK = Security.getProvider("SUN");
  private static final Provider OURS = new FlexiPQProvider();

  @BeforeEach
  void requireJdk25() {
    if (Runtime.version().feature() < 25) {
      Environment.skip("it needs the verifier of JDK 25");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "LMS-SHA256_M32-H10W4",
        "LMS-SHA256_M32-H5W1",
        "HSS-SHA256_M32-H5W8-H5W2-H5W4",
      })
  void eitherProviderVerifiesWithEithersKey(String set) throws Exception {
    KeyPair pair = Registry.generateKeyPair(set);
    byte[] signature = sign(pair);
    byte[] encoding = pair.getPublic().getEncoded();

    for (Provider maker : List.of(JDK, OURS)) {
      PublicKey key =
          KeyFactory.getInstance(NAME, maker).generatePublic(new X509EncodedKeySpec(encoding));
      assertThat(pair.getPublic()).isEqualTo(key).hasSameHashCodeAs(key);
      assertThat(key).isEqualTo(pair.getPublic());
      for (Provider user : List.of(JDK, OURS)) {
        Signature verifier = Signature.getInstance(NAME, user);
        assertThat(verifies(verifier, key, MESSAGE, signature)).isTrue();
        assertThat(verifies(verifier, key, new byte[1], signature)).isFalse();
        assertThat(KeyFactory.getInstance(NAME, user).translateKey(key).getEncoded())
            .isEqualTo(encoding);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {NAME, "hss/lms", OID, "OID." + OID})
  void programThatNamesNoProviderKeepsWorkingWithOursFirst(String name) throws Exception {
    KeyPair pair = Registry.generateKeyPair("HSS-SHA256_M32-H5W4-H5W4");
    byte[] signature = sign(pair);
    var spec = new X509EncodedKeySpec(pair.getPublic().getEncoded());
    PublicKey before = KeyFactory.getInstance(name).generatePublic(spec);

    Security.insertProviderAt(OURS, 1);
    try {
      KeyFactory factory = KeyFactory.getInstance(name);
      PublicKey after = factory.generatePublic(spec);
      Signature verifier = Signature.getInstance(name);

      assertThat(verifies(verifier, after, MESSAGE, signature)).isTrue();
      assertThat(verifies(verifier, before, MESSAGE, signature)).isTrue();
      assertThat(List.of(factory.getProvider(), verifier.getProvider())).containsOnly(OURS);
      assertThat(after.getAlgorithm()).isEqualTo(before.getAlgorithm());
      assertThat(factory.getKeySpec(before, X509EncodedKeySpec.class).getEncoded())
          .isEqualTo(spec.getEncoded());
    } finally {
      Security.removeProvider(OURS.getName());
    }
  }

  private static byte[] sign(KeyPair pair) throws GeneralSecurityException {
    Signature signer = Signature.getInstance(NAME, OURS);
    signer.initSign(pair.getPrivate());
    signer.update(MESSAGE);
    return signer.sign();
  }

  private static boolean verifies(
      Signature verifier, PublicKey key, byte[] message, byte[] signature)
      throws GeneralSecurityException {
    verifier.initVerify(key);
    verifier.update(message);
    return verifier.verify(signature);
  }
}
