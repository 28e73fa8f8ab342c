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
import org.flexipq.api.internal.Scheme;

/**
 * The stateful schemes in the reuse tests. Each has a set of exactly 64 signatures and one of
 * thousands, which its one cheap set cannot stand for, and {@link #indexOf} reads its signatures.
 */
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

  /** Returns the schemes of the two sets. */
  List<Scheme> schemes() {
    return List.of(Scheme.owning(small), Scheme.owning(large));
  }

  /** Makes a signature, and returns the index in it. */
  static long sign(PrivateKey key) throws GeneralSecurityException {
    Signature signer = Registry.getSignature(key.getAlgorithm());
    signer.initSign(key);
    return indexOf(key, signer.sign(UUID.randomUUID().toString().getBytes(US_ASCII)));
  }

  static long indexOf(Key key, byte[] signature) {
    return switch (key.getAlgorithm()) {
      case "XMSS" -> new BigInteger(1, signature, 0, 4).longValue();
      case "XMSSMT" -> new BigInteger(1, signature, 0, 3).longValue();
      case "CMSS" -> {
        ByteBuffer halves = ByteBuffer.wrap(signature).order(ByteOrder.LITTLE_ENDIAN);
        int height = (signature.length / 2 - Integer.BYTES) / 32 - 133;
        yield (long) halves.getInt(signature.length / 2) << height | halves.getInt(0);
      }
      default ->
          throw new AssertionError("add " + key.getAlgorithm() + " to StatefulScheme.indexOf");
    };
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
    KeyPairGenerator generator = Registry.getKeyPairGenerator(Scheme.owning(set).name());
    generator.initialize(new NamedParameterSpec(set));
    generator.setCounters(counters);
    return (StatefulKey) generator.genKeyPair().getPrivate();
  }
}
