package org.flexipq.jca;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.KeyPair;
import java.util.List;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.testkit.Program;
import org.junit.jupiter.api.Test;

/** ML-DSA keeps no part of a message, even if that comes in pieces and before its signature. */
class LongMessageTest {
  @Test
  void aMessageLargerThanTheHeapSignsAndVerifiesThroughBothApis() throws Exception {
    String out = Program.run(Program.java(List.of("-Xmx24m"), Streamer.class)).succeeded();

    assertThat(out.lines()).containsExactly("true true", "true true");
  }

  static final class Streamer {
    private static final byte[] PIECE = new byte[1 << 16];
    private static final int PIECES = 400;

    public static void main(String[] arguments) throws Exception {
      KeyPair keys = Registry.generateKeyPair("ML-DSA-65");
      for (String name : List.of("ML-DSA", "HASH-ML-DSA")) {
        Signature own = Registry.getSignature(name);
        var jca = java.security.Signature.getInstance(name, new FlexiPQProvider());
        own.initSign(keys.getPrivate());
        jca.initSign(keys.getPrivate());
        feed(own, jca);
        byte[] ofOwn = own.sign();
        byte[] ofJca = jca.sign();
        own.initVerify(keys.getPublic());
        jca.initVerify(keys.getPublic());
        feed(own, jca);
        System.out.println(own.verify(ofJca) + " " + jca.verify(ofOwn));
      }
    }

    private static void feed(Signature own, java.security.Signature jca) throws Exception {
      for (int i = 0; i < PIECES; i++) {
        own.update(PIECE);
        jca.update(PIECE);
      }
    }
  }
}
