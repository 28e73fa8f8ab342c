package org.flexipq.benchmarks;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.flexipq.age.AgeFiles;
import org.flexipq.api.EncryptedFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.SealingStream;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/**
 * 256 MiB through the streams for files in a 64 MiB heap, beside the JDK's cipher alone: AES-GCM
 * for our own format, and ChaCha20-Poly1305 for age's. Both decrypt what they read from a stream in
 * memory.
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

  @Param({"own", "age"})
  public String format;

  @Param({"encrypt", "decrypt"})
  public String operation;

  @Param({"JDK", "FlexiPQ"})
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

  private boolean isAge() {
    return format.equals("age");
  }

  private Callable<?> ours() throws GeneralSecurityException, IOException {
    KeyPair keys = Registry.generateKeyPair(isAge() ? "X-Wing" : "NTRUSVES");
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
      InputStream source = new ByteArrayInputStream(file.array(), 0, file.position());
      try (InputStream in =
          isAge()
              ? AgeFiles.decrypt(List.of(keys.getPrivate()), source)
              : EncryptedFiles.decrypt(keys.getPrivate(), source)) {
        return in.transferTo(OutputStream.nullOutputStream());
      }
    };
  }

  private OutputStream encrypt(PublicKey key, OutputStream sink)
      throws GeneralSecurityException, IOException {
    try (SealingStream out =
        isAge()
            ? AgeFiles.encrypt(List.of(key), AgeFiles.Form.BINARY, sink)
            : EncryptedFiles.encrypt(key, sink)) {
      for (int i = 0; i < CHUNKS; i++) {
        out.write(chunk);
      }
      out.finish();
    }
    return sink;
  }

  private Callable<?> jdk() throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance(isAge() ? "ChaCha20-Poly1305" : "AES/GCM/NoPadding");
    SecretKey key = new SecretKeySpec(new byte[32], isAge() ? "ChaCha20" : "AES");
    ByteBuffer file = ByteBuffer.allocate(CHUNKS * (CHUNK + TAG));
    for (int i = 0; i < CHUNKS; i++) {
      cipher.init(Cipher.ENCRYPT_MODE, key, nonce(i));
      file.put(cipher.doFinal(chunk));
    }
    byte[] sealed = new byte[CHUNK + TAG];
    boolean encrypts = operation.equals("encrypt");
    return () -> {
      InputStream in = new ByteArrayInputStream(file.array());
      for (int i = 0; i < CHUNKS; i++) {
        if (encrypts) {
          cipher.init(Cipher.ENCRYPT_MODE, key, nonce(i));
          cipher.doFinal(chunk, 0, CHUNK, sealed);
        } else {
          cipher.init(Cipher.DECRYPT_MODE, key, nonce(i));
          cipher.doFinal(sealed, 0, in.read(sealed), chunk);
        }
      }
      return sealed;
    };
  }

  private AlgorithmParameterSpec nonce(int number) {
    byte[] nonce = ByteBuffer.allocate(12).putInt(number).array();
    return isAge() ? new IvParameterSpec(nonce) : new GCMParameterSpec(Byte.SIZE * TAG, nonce);
  }
}
