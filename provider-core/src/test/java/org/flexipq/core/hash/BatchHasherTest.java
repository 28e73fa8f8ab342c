package org.flexipq.core.hash;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.bouncycastle.crypto.digests.SHAKEDigest;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.internal.Bytes;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.Test;

class BatchHasherTest {
  @Property(seed = "1", tries = 300)
  void bothEnginesAgreeWithAnOutsideHash(
      @ForAll HashFunction function,
      @ForAll boolean lanes,
      @ForAll @IntRange(max = 70) int prefixWords,
      @ForAll @IntRange(min = 1, max = 70) int inputWords,
      @ForAll @IntRange(max = 1200) int count,
      @ForAll @IntRange(min = 1, max = 4) int outputLongs)
      throws Exception {
    byte[] prefix = Samples.bytes(4 * prefixWords, 1);
    byte[] input = Samples.bytes(3 + 4 * inputWords * count, 2);
    int size = 8 * outputLongs;
    Batch batch =
        new Batch(prefix, input, 3, 4 * inputWords, count, new byte[5 + size * count], 5, size);

    try (SystemProperty engine = new SystemProperty("flexipq.lanes", lanes)) {
      new BatchHasher(function).hash(batch);
    }

    ByteBuffer expected = ByteBuffer.allocate(batch.output().length).position(5);
    for (int i = 0; i < count; i++) {
      byte[] own = Arrays.copyOfRange(input, batch.inputAt(i), batch.inputAt(i + 1));
      expected.put(outside(function, Bytes.concat(prefix, own), size));
    }
    assertThat(batch.output()).isEqualTo(expected.array());
  }

  @Test
  void propertyChoosesTheEngine() {
    for (boolean lanes : new boolean[] {true, false}) {
      try (SystemProperty engine = new SystemProperty("flexipq.lanes", lanes)) {
        assertThat(new BatchHasher(HashFunction.SHA_256).usesLanes(1_000_000)).isEqualTo(lanes);
        assertThat(new BatchHasher(HashFunction.SHAKE128).usesLanes(200)).isEqualTo(lanes);
      }
    }
  }

  @Property(seed = "2", tries = 300)
  void shakeTakesAnyLengthsInAnyParts(
      @ForAll boolean strong,
      @ForAll @IntRange(max = 700) int length,
      @ForAll @IntRange(max = 700) int cut,
      @ForAll @IntRange(min = 1, max = 400) int size)
      throws Exception {
    HashFunction function = strong ? HashFunction.SHAKE256 : HashFunction.SHAKE128;
    byte[] message = Samples.bytes(length, 3);
    MessageDigest digest = function.newDigest(size);
    int first = Math.min(cut, length);

    digest.digest(message);
    digest.update(message, 0, first);
    digest.update(message, first, length - first);

    assertThat(digest.digest()).isEqualTo(outside(function, message, size));
  }

  private static byte[] outside(HashFunction function, byte[] message, int size) throws Exception {
    if (!function.isShake()) {
      return Arrays.copyOf(
          java.security.MessageDigest.getInstance(function.jdkName()).digest(message), size);
    }
    SHAKEDigest shake = new SHAKEDigest(function == HashFunction.SHAKE128 ? 128 : 256);
    byte[] digest = new byte[size];
    shake.update(message, 0, message.length);
    shake.doFinal(digest, 0, size);
    return digest;
  }
}
