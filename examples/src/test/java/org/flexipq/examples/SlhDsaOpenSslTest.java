package org.flexipq.examples;

import static org.assertj.core.api.Assertions.assertThat;

import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Signature;
import org.flexipq.api.spec.HedgingSpec;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys, signatures, certificates and CMS go both ways between FlexiPQ and OpenSSL's command. */
class SlhDsaOpenSslTest extends OpenSslWorkspace {
  @ParameterizedTest
  @ValueSource(
      strings = {"SHA2-128s", "SHA2-192f", "SHA2-256f", "SHAKE-128f", "SHAKE-192f", "SHAKE-256f"})
  void itsKeyMakesTheSameSignatureHere(String set) throws Exception {
    openssl("genpkey -algorithm SLH-DSA-" + set + " -out key");
    openssl("pkey -in key -pubout -out key.pub");
    openssl(
        "pkeyutl -sign -inkey key -in message -out signature -pkeyopt context-string:boot -pkeyopt deterministic:1");
    var key = (FlexiPrivateKey) KeyFiles.readPrivate(path("key"));
    Signature engine = withContext("SLH-DSA");
    engine.setParameter(HedgingSpec.DETERMINISTIC);
    engine.initSign(key);

    assertThat(path("signature")).hasBinaryContent(engine.sign(MESSAGE));
    assertThat(path("key")).hasBinaryContent(KeyFiles.toPem(key));
    assertThat(path("key.pub")).hasBinaryContent(KeyFiles.toPem(key.publicKey()));
  }

  @ParameterizedTest
  @CsvSource({
    "SLH-DSA-SHA2-128f, sha256",
    "SLH-DSA-SHA2-192f, sha512",
    "SLH-DSA-SHAKE-128f, shake128"
  })
  void eachSideVerifiesWhatTheOtherSignsWithOurKey(String set, String digest) throws Exception {
    assertEachSideVerifiesTheOther(set, digest);
  }
}
