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
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Scheme;

/**
 * The stateful schemes in the reuse tests. Each has a small set, of 64 signatures or more, and one
 * of thousands, which its one cheap set cannot stand for, and {@link #indexOf} reads its
 * signatures.
 */
enum StatefulScheme {
  XMSS("XMSS-SHA2_6_192-w4", "XMSSMT-SHA2_20/5_192-w4"),
  CMSS("CMSS-SHA256-w2-2x3", "CMSS-SHA256-w2-2x8"),
  LMS("LMS-SHA256_M24-H10W1", "LMS-SHA256_M24-H15W1"),
  HSS("HSS-SHA256_M24-H5W2-H5W1", "HSS-SHA256_M24-H5W1-H5W2-H5W1");

  private static final int SMALL_SIZE = 64;

  /** Encodings by the name of their set. Generating a tree of 2^15 leaves takes a second. */
  private static final Map<String, byte[]> LARGE_KEYS = new ConcurrentHashMap<>();

  private final String small;
  private final String large;

  StatefulScheme(String small, String large) {
    this.small = small;
    this.large = large;
  }

  /** Returns a new key of 64 signatures. */
  StatefulKey small(Counters counters) throws GeneralSecurityException {
    StatefulKey whole = generate(small, fresh(StateStore.inMemory()));
    long surplus = whole.range().size() - SMALL_SIZE;
    // No set of LMS has 64 signatures, so its key is narrowed before the store sees it.
    return surplus == 0 ? generate(small, counters) : unused(whole.split(surplus).kept(), counters);
  }

  /** Returns an unused key of thousands. It is always the same key, so give it a new store. */
  StatefulKey large(Counters counters) throws GeneralSecurityException {
    if (!LARGE_KEYS.containsKey(large)) {
      LARGE_KEYS.put(large, generate(large, fresh(StateStore.inMemory())).getEncoded());
    }
    return unused((StatefulKey) KeyFiles.decode(LARGE_KEYS.get(large)), counters);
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
      case "HSS/LMS" -> indexOfHss(((FlexiKey) key).parameterSet().name(), signature);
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

  /** Joins the leaf numbers of all levels, for a set with n = 24 and w = 1 or 2 (RFC 8554). */
  private static long indexOfHss(String set, byte[] signature) {
    ByteBuffer in = ByteBuffer.wrap(signature);
    long index = 0;
    int at = Integer.BYTES;
    for (MatchResult level : Pattern.compile("H(\\d+)W(\\d)").matcher(set).results().toList()) {
      int h = Integer.parseInt(level.group(1));
      int p = level.group(2).equals("1") ? 200 : 101;
      index = index << h | in.getInt(at);
      at += 12 + 24 * (1 + p + h) + 48; // This level's signature, and the next public key.
    }
    return index;
  }

  private static StatefulKey unused(StatefulKey key, Counters counters) throws StateException {
    StatefulKey copy = key.using(counters);
    copy.adopt(0);
    return copy;
  }

  private static StatefulKey generate(String set, Counters counters)
      throws GeneralSecurityException {
    KeyPairGenerator generator = Registry.getKeyPairGenerator(Scheme.owning(set).name());
    generator.initialize(new NamedParameterSpec(set));
    generator.setCounters(counters);
    return (StatefulKey) generator.genKeyPair().getPrivate();
  }
}
