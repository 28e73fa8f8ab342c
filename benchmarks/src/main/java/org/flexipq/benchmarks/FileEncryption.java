package org.flexipq.benchmarks;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PublicKey;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import javax.crypto.spec.GCMParameterSpec;
import org.flexipq.api.EncryptedFiles;
import org.flexipq.api.Registry;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/**
 * 256 MiB through the streams for files in a 64 MiB heap, beside the JDK's AES-GCM alone. Both
 * decrypt what they read from a stream in memory.
 */
@Fork(value = 1, jvmArgsAppend = "-Xmx64m")
@Warmup(iterations = 3, time = 2)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class FileEncryption extends Prepared {
  private static final int CHUNK = 1 << 16;
  private static final int TAG = 16;

  /** Eight files of 32 MiB, as the ciphertext has to fit in the heap. */
  private static final int FILES = 8;

  private static final int CHUNKS = 512;

  @Param({"encrypt", "decrypt"})
  public String operation;

  @Param({"AES-GCM", "FlexiPQ"})
  public String subject;

  private final byte[] chunk = new byte[CHUNK];

  @Override
  Callable<?> prepare() throws Exception {
    Callable<?> file = subject.equals("FlexiPQ") ? ours() : jdk();
    return () -> {
      for (int i = 1; i < FILES; i++) {
        file.call();
      }
      return file.call();
    };
  }

  private Callable<?> ours() throws GeneralSecurityException, IOException {
    KeyPair keys = Registry.getKeyPairGenerator("NTRUSVES").genKeyPair();
    ByteBuffer file = ByteBuffer.allocate((CHUNKS + 1) * (CHUNK + TAG));
    OutputStream sink =
        new OutputStream() {
          @Override
          public void write(int b) {
            file.put((byte) b);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) {
            file.put(bytes, offset, length);
          }
        };
    encrypt(keys.getPublic(), sink);
    if (operation.equals("encrypt")) {
      return () -> encrypt(keys.getPublic(), OutputStream.nullOutputStream());
    }
    return () -> {
      try (InputStream in =
          EncryptedFiles.decrypt(
              keys.getPrivate(), new ByteArrayInputStream(file.array(), 0, file.position()))) {
        return in.transferTo(OutputStream.nullOutputStream());
      }
    };
  }

  private OutputStream encrypt(PublicKey key, OutputStream sink)
      throws GeneralSecurityException, IOException {
    try (var out = EncryptedFiles.encrypt(key, sink)) {
      for (int i = 0; i < CHUNKS; i++) {
        out.write(chunk);
      }
      out.finish();
    }
    return sink;
  }

  private Callable<?> jdk() throws GeneralSecurityException {
    var gcm = javax.crypto.Cipher.getInstance("AES/GCM/NoPadding");
    gcm.init(javax.crypto.Cipher.ENCRYPT_MODE, Bulk.KEY);
    byte[] sealed = gcm.doFinal(chunk);
    var nonce = new GCMParameterSpec(8 * TAG, gcm.getIV());
    ByteBuffer file = ByteBuffer.allocate(CHUNKS * sealed.length);
    while (file.hasRemaining()) {
      file.put(sealed);
    }
    return () -> {
      InputStream in = new ByteArrayInputStream(file.array());
      for (int i = 0; i < CHUNKS; i++) {
        if (operation.equals("encrypt")) {
          gcm.init(javax.crypto.Cipher.ENCRYPT_MODE, Bulk.KEY);
          gcm.doFinal(chunk, 0, CHUNK, sealed);
        } else {
          gcm.init(javax.crypto.Cipher.DECRYPT_MODE, Bulk.KEY, nonce);
          gcm.doFinal(sealed, 0, in.read(sealed), chunk);
        }
      }
      return sealed;
    };
  }
}
