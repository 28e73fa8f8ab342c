package org.flexipq.hashsig.slhdsa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.flexipq.hashsig.slhdsa.SlhDsaKeys.set;

import java.security.Key;
import java.security.KeyPair;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.List;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.RawKey;
import org.flexipq.api.spec.ContextParameterSpec;
import org.flexipq.api.spec.HedgingSpec;
import org.flexipq.api.spec.PreHashSpec;
import org.flexipq.api.spec.RawKeySpec;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.keys.NamedPrivateKey;
import org.flexipq.core.keys.NamedPublicKey;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.SystemProperty;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** NIST's and the IETF's vectors. Those of certificates and CMS are in the examples' tests. */
class SlhDsaVectorsTest {
  /** The mode of a vector whose message is M' itself. The public API has no such mode. */
  private static final String INTERNAL = "internal";

  @Test
  void setsHaveTheStandardsParametersAndOids() throws Exception {
    for (Vector vector : Vector.read("slhdsa/parameter-sets.txt")) {
      SlhDsaSet set = set(vector.text("name"));

      assertThat(List.of(set.n, set.h, set.d, set.a, set.k, set.len, set.m))
          .isEqualTo(
              List.of("n", "h", "d", "a", "k", "len", "m").stream().map(vector::integer).toList());
      assertThat(set.publicKeySize()).isEqualTo(vector.integer("public_key_bytes"));
      assertThat(set.outputSize()).isEqualTo(vector.integer("signature_bytes"));
      assertThat(set(vector.text("oid"))).isSameAs(set);
      assertThat(set(vector.text("pre_hash_oid"))).isSameAs(set.twin());
      assertThat(set.preHash()).hasToString(vector.text("pre_hash"));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void seedsGiveNistsKeys(boolean lanes) throws Exception {
    try (SystemProperty unused = new SystemProperty("flexipq.lanes", lanes)) {
      for (Vector vector : Vector.read("slhdsa/acvp-keygen.txt")) {
        byte[] secrets = Bytes.concat(vector.bytes("sk_seed"), vector.bytes("sk_prf"));
        KeyPairGenerator generator = Registry.getKeyPairGenerator("SLH-DSA");
        generator.initialize(
            set(vector.text("name")),
            Samples.replaying(Bytes.concat(secrets, vector.bytes("pk_seed"))));

        KeyPair keys = generator.genKeyPair();

        assertThat(((RawKey) keys.getPublic()).raw()).isEqualTo(vector.bytes("public_key"));
        assertThat(((RawKey) keys.getPrivate()).raw())
            .isEqualTo(Bytes.concat(secrets, vector.bytes("public_key")));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void signaturesAreNists(boolean lanes) throws Exception {
    try (SystemProperty unused = new SystemProperty("flexipq.lanes", lanes)) {
      for (Vector vector : Vector.read("slhdsa/acvp-sign.txt")) {
        NamedPrivateKey<SlhDsaSet> key = privateKey(vector);

        byte[] signature = sign(vector, key);

        assertThat(HashFunction.rawJdk("SHA-256").digest(signature))
            .as("%s", vector)
            .isEqualTo(vector.bytes("signature_sha256"));
        assertThat(verifies(vector, key.publicKey(), signature)).as("%s", vector).isTrue();
      }
    }
  }

  /** A verifier hashes one message at a time, so it has no other engine. */
  @Test
  void verdictsAreNists() throws Exception {
    for (Vector vector : Vector.read("slhdsa/acvp-verify.txt")) {
      var key = new NamedPublicKey<>(set(vector.text("name")), vector.bytes("public_key"));

      assertThat(verifies(vector, key, vector.bytes("signature")))
          .as("%s", vector)
          .isEqualTo(Boolean.parseBoolean(vector.text("valid")));
    }
  }

  @Test
  void deterministicSignaturesHaveTheIntermediateValues() throws Exception {
    for (Vector vector : Vector.read("slhdsa/intermediates.txt")) {
      NamedPrivateKey<SlhDsaSet> key = privateKey(vector);

      byte[] signature = sign(vector, key);

      assertThat(signature).startsWith(vector.bytes("r"));
      assertThat(HashFunction.rawJdk("SHA-256").digest(signature))
          .isEqualTo(vector.bytes("signature_sha256"));
    }
  }

  @Test
  void publishedKeysOpenAndEncodeAsTheyCame() throws Exception {
    for (Vector vector : Vector.read("slhdsa/keys.txt")) {
      KeyFactory factory = Registry.getKeyFactory(algorithm(vector));
      var secret =
          (NamedPrivateKey<?>)
              factory.generatePrivate(new PKCS8EncodedKeySpec(vector.bytes("private_key")));
      Key known = factory.generatePublic(new X509EncodedKeySpec(vector.bytes("public_key")));

      assertThat(secret.parameterSet().name()).startsWith(vector.text("name"));
      assertThat(secret.getAlgorithm()).isEqualTo(algorithm(vector));
      assertThat(secret.publicKey()).isEqualTo(known);
      assertThat(secret.getEncoded()).as("%s", vector).isEqualTo(vector.bytes("private_key"));
      assertThat(known.getEncoded()).as("%s", vector).isEqualTo(vector.bytes("public_key"));
      assertThat(KeyFiles.decode(vector.bytes("private_key"))).isEqualTo(secret);
    }
  }

  @SuppressWarnings("unchecked")
  private static NamedPrivateKey<SlhDsaSet> privateKey(Vector vector) throws Exception {
    RawKeySpec raw = new RawKeySpec(set(vector.text("name")), vector.bytes("private_key"));
    return (NamedPrivateKey<SlhDsaSet>) Registry.getKeyFactory("SLH-DSA").generatePrivate(raw);
  }

  private static byte[] sign(Vector vector, NamedPrivateKey<SlhDsaSet> key) throws Exception {
    boolean isHedged = vector.has("randomness");
    if (vector.text("mode").equals(INTERNAL)) {
      int n = key.parameterSet().n;
      MessageDigest prfMsg = Hashes.prfMsg(key.parameterSet(), key.part(n, n));
      prfMsg.update(isHedged ? vector.bytes("randomness") : SlhDsa.seed(key.publicKey()));
      byte[] r = Bytes.slice(prfMsg.digest(vector.bytes("message")), 0, n);
      return SlhDsa.sign(key, r, hMsg(key.publicKey(), r, vector.bytes("message")));
    }
    Signature signer = engine(vector);
    signer.setParameter(isHedged ? HedgingSpec.HEDGED : HedgingSpec.DETERMINISTIC);
    signer.initSign(key, isHedged ? Samples.replaying(vector.bytes("randomness")) : null);
    return signer.sign(vector.bytes("message"));
  }

  private static boolean verifies(Vector vector, NamedPublicKey<SlhDsaSet> key, byte[] signature)
      throws Exception {
    if (vector.text("mode").equals(INTERNAL)) {
      byte[] r = Bytes.slice(signature, 0, key.parameterSet().n);
      return signature.length == key.parameterSet().outputSize()
          && SlhDsa.verify(key, hMsg(key, r, vector.bytes("message")), signature);
    }
    Signature verifier = engine(vector);
    verifier.initVerify(key);
    return verifier.verify(vector.bytes("message"), signature);
  }

  private static byte[] hMsg(NamedPublicKey<SlhDsaSet> key, byte[] r, byte[] mPrime) {
    return Hashes.endHMsg(key, r, Hashes.beginHMsg(key, r).digest(mPrime));
  }

  private static Signature engine(Vector vector) throws Exception {
    Signature engine = Registry.getSignature(algorithm(vector));
    engine.setParameter(new ContextParameterSpec(vector.bytes("context")));
    if (!vector.text("mode").equals("pure")) {
      engine.setParameter(PreHashSpec.of(vector.text("mode")));
    }
    return engine;
  }

  private static String algorithm(Vector vector) {
    return vector.text("mode").equals("pure") ? "SLH-DSA" : "HASH-SLH-DSA";
  }
}
