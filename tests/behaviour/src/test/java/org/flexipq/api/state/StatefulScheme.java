package org.flexipq.api.state;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.spec.NamedParameterSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.LongStream;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;

/** A stateful scheme's cheapest sets, and where its signatures hold their index. */
enum StatefulScheme {
  XMSS("XMSS-SHA2_6_192-w4", "XMSSMT-SHA2_20/5_192-w4"),
  CMSS("CMSS-SHA256-w2-2x3", "CMSS-SHA256-w2-2x8");

  private final String small;
  private final String large;

  StatefulScheme(String small, String large) {
    this.small = small;
    this.large = large;
  }

  /** Returns a new key of 64 signatures. */
  StatefulKey small(Counters counters) throws GeneralSecurityException {
    return generate(small, counters);
  }

  /** Returns a new key of thousands. */
  StatefulKey large(Counters counters) throws GeneralSecurityException {
    return generate(large, counters);
  }

  /** Makes a signature, and returns the index in it. */
  static long sign(PrivateKey key) throws GeneralSecurityException {
    Signature signer = Registry.getSignature(key.getAlgorithm());
    signer.initSign(key);
    return indexOf(key, signer.sign(UUID.randomUUID().toString().getBytes(US_ASCII)));
  }

  static long indexOf(Key key, byte[] signature) {
    if (key.getAlgorithm().equals("CMSS")) {
      ByteBuffer halves = ByteBuffer.wrap(signature).order(ByteOrder.LITTLE_ENDIAN);
      int height = (signature.length / 2 - Integer.BYTES) / 32 - 133;
      return (long) halves.getInt(signature.length / 2) << height | halves.getInt(0);
    }
    return new BigInteger(1, signature, 0, key.getAlgorithm().equals("XMSS") ? 4 : 3).longValue();
  }

  /** Signs until the key has no index left in its store. */
  static List<Long> exhaust(StatefulKey key) throws GeneralSecurityException {
    List<Long> indices = new ArrayList<>();
    for (long left = key.signaturesLeft(); left > 0; left--) {
      indices.add(sign(key));
    }
    assertThatThrownBy(() -> sign(key)).isInstanceOf(KeyExhaustedException.class);
    return indices;
  }

  static List<Long> range(long first, long end) {
    return LongStream.range(first, end).boxed().toList();
  }

  /** Returns counters that know nothing but their store, as a new process's do. */
  static Counters fresh(StateStore store) {
    return Counters.in(store).withWarningAt(0);
  }

  private static StatefulKey generate(String set, Counters counters)
      throws GeneralSecurityException {
    KeyPairGenerator generator = Registry.getKeyPairGenerator(set.substring(0, set.indexOf('-')));
    generator.initialize(new NamedParameterSpec(set));
    generator.setCounters(counters);
    return (StatefulKey) generator.genKeyPair().getPrivate();
  }
}
