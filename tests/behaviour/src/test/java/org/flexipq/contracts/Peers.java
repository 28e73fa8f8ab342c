package org.flexipq.contracts;

import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.ByteBuffer;
import java.security.Provider;
import java.security.Security;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.bouncycastle.jce.provider.BouncyCastleProvider;

/** Finds an outside implementation of a name: the JDK's, or else Bouncy Castle's. */
public final class Peers {
  static final Provider BOUNCY_CASTLE = new BouncyCastleProvider();

  private Peers() {}

  static <T> Optional<T> inJdk(Api.Call<Provider, T> lookup) {
    return first(lookup, Security.getProvider("SUN"), Security.getProvider("SunJCE"));
  }

  static <T> T any(Api.Call<Provider, T> lookup) {
    return inJdk(lookup).or(() -> first(lookup, BOUNCY_CASTLE)).orElseThrow();
  }

  /** Returns a random place for some bytes: on the heap or off it, and not at the start. */
  static ByteBuffer buffer(Random random, int size) {
    int start = random.nextInt(5);
    ByteBuffer whole =
        random.nextBoolean()
            ? ByteBuffer.allocate(start + size + 3)
            : ByteBuffer.allocateDirect(start + size + 3);
    return whole.slice(1, start + size).position(start);
  }

  static ByteBuffer buffer(Random random, byte[] bytes) {
    ByteBuffer buffer = buffer(random, bytes.length);
    buffer.put(buffer.position(), bytes);
    return random.nextInt(4) == 0 ? buffer.asReadOnlyBuffer() : buffer;
  }

  /** Cuts bytes into one to four parts, some of which may be empty. */
  public static List<byte[]> parts(Random random, byte[] bytes) {
    List<byte[]> parts = new ArrayList<>();
    int from = 0;
    for (int cut : random.ints(random.nextInt(4), 0, bytes.length + 1).sorted().toArray()) {
      parts.add(Arrays.copyOfRange(bytes, from, cut));
      from = cut;
    }
    parts.add(Arrays.copyOfRange(bytes, from, bytes.length));
    return parts;
  }

  private static <T> Optional<T> first(Api.Call<Provider, T> lookup, Provider... providers) {
    List<T> found = new ArrayList<>();
    for (Provider provider : providers) {
      catchThrowable(() -> found.add(lookup.on(provider)));
    }
    return found.stream().findFirst();
  }
}
