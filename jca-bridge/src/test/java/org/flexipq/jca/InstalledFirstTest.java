package org.flexipq.jca;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.Security;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.Mode;
import org.flexipq.api.Registry;
import org.flexipq.testkit.Program;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs that know nothing of FlexiPQ, in a JVM that is configured with it in first place. */
class InstalledFirstTest {
  @TempDir Path directory;

  @Test
  void existingCodeGetsTheSameResults() throws Exception {
    Path store = directory.resolve("tls.p12");
    Program.run(
            Program.jdk(
                "keytool",
                List.of(
                    "-genkeypair",
                    "-keyalg",
                    "EC",
                    "-dname",
                    "CN=localhost",
                    "-storepass",
                    "changeit",
                    "-keystore",
                    store.toString())))
        .succeeded();
    StringBuilder providers = new StringBuilder("security.provider.1=FlexiPQ\n");
    for (int i = 0; i < Security.getProviders().length; i++) {
      providers.append(
          "security.provider.%d=%s\n".formatted(i + 2, Security.getProviders()[i].getName()));
    }
    Path first = Files.writeString(directory.resolve("java.security"), providers);

    String before =
        Program.run(Program.java(List.of(), Application.class, store.toString())).succeeded();
    Program.Result after =
        Program.run(
            Program.java(
                List.of("-Djava.security.properties=" + first),
                Application.class,
                store.toString()));

    assertThat(after.succeeded()).isEqualTo(before).contains("TLSv1.3", "CBC");
    assertThat(after.err().lines()).containsExactly("FlexiPQ", "FlexiPQ", "FlexiPQ", "SunJCE");
  }

  @Test
  void algorithmsAddedLaterAppearInAnInstalledProvider() throws Exception {
    assertThat(Program.run(Program.java(List.of(), Extender.class)).succeeded().lines())
        .containsExactly("[AES/KEEP/NOPADDING]", "[1, 2, 3]", "20", "32");
  }

  static final class Application {
    public static void main(String[] arguments) throws Exception {
      char[] password = "changeit".toCharArray();
      KeyStore store = KeyStore.getInstance(new File(arguments[0]), password);
      store.setEntry(
          "secret",
          new KeyStore.SecretKeyEntry(new SecretKeySpec(new byte[16], "AES")),
          new KeyStore.PasswordProtection(password));
      ByteArrayOutputStream saved = new ByteArrayOutputStream();
      store.store(saved, password);
      store.load(new ByteArrayInputStream(saved.toByteArray()), password);
      SecretKey key = (SecretKey) store.getKey("secret", password);

      for (String suite :
          List.of(
              "TLS_AES_256_GCM_SHA384",
              "TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256",
              "TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256")) {
        handshake(store, password, suite);
      }

      var digest = java.security.MessageDigest.getInstance("SHA");
      var gcm = javax.crypto.Cipher.getInstance("AES/GCM/NoPadding");
      gcm.init(javax.crypto.Cipher.ENCRYPT_MODE, key, new GCMParameterSpec(96, new byte[12]));
      var mac = javax.crypto.Mac.getInstance("HmacSHA256");
      mac.init(key);
      var bare = javax.crypto.Cipher.getInstance("AES");
      bare.init(javax.crypto.Cipher.ENCRYPT_MODE, key);
      var derived =
          javax.crypto.SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
              .generateSecret(new PBEKeySpec(password, new byte[8], 9, 256));
      for (byte[] bytes :
          List.of(
              digest.digest(),
              gcm.doFinal(new byte[9]),
              gcm.getParameters().getEncoded(),
              mac.doFinal(),
              bare.doFinal(),
              derived.getEncoded())) {
        System.out.println(HexFormat.of().formatHex(bytes));
      }
      System.out.println(new SecureRandom().getAlgorithm());
      Stream.of(digest.getProvider(), gcm.getProvider(), mac.getProvider(), bare.getProvider())
          .map(Provider::getName)
          .forEach(System.err::println);
    }

    private static void handshake(KeyStore store, char[] password, String suite) throws Exception {
      KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
      keys.init(store, password);
      TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
      trust.init(store);
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
      byte[] message = Samples.bytes(40_000, 1);
      try (ServerSocket server =
              context
                  .getServerSocketFactory()
                  .createServerSocket(0, 1, InetAddress.getLoopbackAddress());
          SSLSocket client =
              (SSLSocket)
                  context
                      .getSocketFactory()
                      .createSocket(server.getInetAddress(), server.getLocalPort());
          Socket accepted = server.accept()) {
        client.setEnabledCipherSuites(new String[] {suite});
        var received =
            new java.util.concurrent.FutureTask<>(
                () -> accepted.getInputStream().readNBytes(message.length));
        new Thread(received).start();
        client.getOutputStream().write(message);
        assertThat(received.get()).isEqualTo(message);
        System.out.println(
            client.getSession().getProtocol() + " " + client.getSession().getCipherSuite());
      }
    }
  }

  static final class Extender {
    public static void main(String[] arguments) throws Exception {
      Security.addProvider(new FlexiPQProvider());
      Registry.add(Registry.MODE, Keep::new, "Keep");
      System.out.println(
          Security.getAlgorithms("Cipher").stream()
              .filter(name -> name.contains("KEEP/NO"))
              .toList());
      var cipher = javax.crypto.Cipher.getInstance("AES/Keep/NoPadding");
      cipher.init(javax.crypto.Cipher.ENCRYPT_MODE, new SecretKeySpec(new byte[16], "AES"));
      System.out.println(Arrays.toString(cipher.doFinal(new byte[] {1, 2, 3})));

      MessageDigest replacement = Registry.getMessageDigest("SHA-256");
      Registry.add(Registry.MESSAGE_DIGEST, () -> replacement, "SHA-1");
      for (String name : List.of("SHA1", "SHA-1")) {
        System.out.println(
            java.security.MessageDigest.getInstance(name, "FlexiPQ").getDigestLength());
      }
    }
  }

  /** A mode that changes nothing. */
  static final class Keep extends Mode {
    @Override
    protected boolean isStream() {
      return true;
    }

    @Override
    protected void nextChunkEncrypt(byte[] in, int from, int length, byte[] out, int to) {
      System.arraycopy(in, from, out, to, length);
    }

    @Override
    protected void nextChunkDecrypt(byte[] in, int from, int length, byte[] out, int to) {
      nextChunkEncrypt(in, from, length, out, to);
    }
  }
}
