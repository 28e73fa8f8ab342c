package org.flexipq.lattice.newhope;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.flexipq.api.KEM;
import org.flexipq.api.KeyAgreement;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Bytes;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewHopeTest {
  private static final int N = NewHopeParameters.N;
  private static final int Q = NewHopeParameters.Q;

  @Test
  void vectorsHold() throws Exception {
    for (Vector vector : Vector.read("newhope/exchange.txt")) {
      if (!Boolean.parseBoolean(vector.text("valid"))) {
        assertThatThrownBy(
                () -> {
                  if (vector.has("privateKey")) {
                    finish(vector);
                  } else {
                    responder(new SecureRandom())
                        .doPhase(KeyFiles.decode(vector.bytes("publicKey")), true);
                  }
                })
            .as("%s", vector)
            .isInstanceOfAny(InvalidKeySpecException.class, InvalidKeyException.class);
        continue;
      }
      assertThat(finish(vector)).as("%s", vector).isEqualTo(vector.bytes("sharedSecret"));
      if (vector.has("keygenRandom") && vector.text("initiator").equals("bc")) {
        byte[] random = vector.bytes("keygenRandom");
        KeyPair pair =
            Exchange.offer(
                Samples.replaying(Bytes.slice(random, 0, 32), Bytes.slice(random, 32, 32)));
        assertThat(pair.getPublic().getEncoded()).isEqualTo(vector.bytes("publicKey"));
        assertThat(pair.getPrivate()).isEqualTo(KeyFiles.decode(vector.bytes("privateKey")));
      }
      if (vector.has("responderRandom") && vector.text("responder").equals("bc")) {
        KeyAgreement responder = responder(Samples.replaying(vector.bytes("responderRandom")));
        assertThat(responder.doPhase(KeyFiles.decode(vector.bytes("publicKey")), true).getEncoded())
            .isEqualTo(vector.bytes("peerMessage"));
        assertThat(responder.generateSecret()).isEqualTo(vector.bytes("sharedSecret"));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"-16, 16, 0", "16, 16, 12288", "-16, -16, 12288"})
  void transformsAgreeWithTheirDefinitions(int least, int most, int leastReduced) {
    int[] x = new Random(1).ints(N, least, most + 1).toArray();
    int[] a = new Random(2).ints(N, leastReduced, Q).toArray();
    int[] s = new Random(3).ints(N, leastReduced, Q).toArray();
    long[] powers = LongStream.iterate(1, power -> power * 7 % Q).limit(2 * N).toArray();
    int[] forward = new int[N];
    int[] backward = new int[N];
    for (int k = 0; k < N; k++) {
      long there = 0;
      long back = 0;
      for (int j = 0; j < N; j++) {
        there += x[Integer.reverse(j) >>> 22] * powers[(2 * k + 1) * j % (2 * N)];
        back += (long) a[j] * s[j] * powers[Math.floorMod(-(2 * j + 1) * k, 2 * N)];
      }
      forward[k] = Math.floorMod(there, Q);
      backward[k] = Math.floorMod(back % Q * 12277 + x[k], Q);
    }

    assertThat(NttLanes.forward(x.clone())).isEqualTo(forward);
    assertThat(NttLanes.backwardProductAdd(a, s, x.clone())).isEqualTo(backward);
  }

  @Test
  void reductionIsRightOverItsWholeRange() {
    int[] values = IntStream.range(-1 << 18, 1 << 18).toArray();
    int[] expected = IntStream.of(values).map(x -> Math.floorMod(x, Q)).toArray();

    NttLanes.reduce(values);

    assertThat(values).isEqualTo(expected);
  }

  @Test
  void ofManyThreadsOneUsesTheKey() throws Exception {
    for (int round = 0; round < 50; round++) {
      KeyPair pair = Exchange.offer(Samples.random(round));
      KEM kem = Registry.getKEM("NH");
      byte[] reply = kem.newEncapsulator(pair.getPublic()).encapsulate().encapsulation();
      KEM.Decapsulator receiver = kem.newDecapsulator(pair.getPrivate());

      assertThat(
              IntStream.range(0, 8)
                  .parallel()
                  .mapToObj(i -> catchThrowable(() -> receiver.decapsulate(reply)))
                  .toList())
          .containsOnlyOnce((Throwable) null)
          .allMatch(e -> e == null || e instanceof InvalidKeyException);
    }
  }

  private static byte[] finish(Vector vector) throws GeneralSecurityException {
    KeyAgreement initiator = Registry.getKeyAgreement("NewHope");
    initiator.init(KeyFiles.decode(vector.bytes("privateKey")));
    initiator.doPhase(KeyFiles.decode(vector.bytes("peerMessage")), true);
    return initiator.generateSecret();
  }

  private static KeyAgreement responder(SecureRandom random) throws GeneralSecurityException {
    KeyAgreement responder = Registry.getKeyAgreement("NewHope");
    responder.init(null, random);
    return responder;
  }
}
