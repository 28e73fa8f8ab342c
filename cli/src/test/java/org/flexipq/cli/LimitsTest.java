package org.flexipq.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Small inputs that ask for too much. */
class LimitsTest extends Workspace {
  @ParameterizedTest
  @ValueSource(strings = {"3080", "2480"})
  void deepKeyStoreIsRefusedBeforeItsPasswordIsAskedFor(String level) throws Exception {
    Files.write(path("store"), HexFormat.of().parseHex("3080020103" + level.repeat(5000)));

    assertFails("inspect ./store", 2, "over the limit of 64 levels");
  }

  @Test
  void keyStoreWithIndefiniteLengthsStillOpens() throws Exception {
    Files.writeString(path("password"), "secret");
    KeyStore store = KeyStore.getInstance("PKCS12", new BouncyCastleProvider());
    store.load(null, null);
    try (OutputStream out = Files.newOutputStream(path("store"))) {
      store.store(out, "secret".toCharArray());
    }

    assertThat(Files.readAllBytes(path("store"))).startsWith(0x30, 0x80);
    assertFails("inspect ./store --password-file ./password", 2, "finds no private key");
  }

  @Test
  void longOidOrNameIsNotQuoted() throws Exception {
    Der longName = Der.sequenceOf(Der.integerOf(1), Der.asciiOf("x".repeat(4000)));
    String zkb =
        Registry.getNames(Registry.KEY_FACTORY, "ZKB++").stream()
            .filter(name -> name.startsWith("2.25."))
            .findFirst()
            .orElseThrow();

    for (byte[] key :
        List.of(
            KeyInfo.encodePublic("1.2." + "9".repeat(4000), null, new byte[1]),
            KeyInfo.encodePublic(zkb, longName, new byte[1]))) {
      Files.write(path("key"), key);
      assertFails("inspect ./key", 2, "over the limit of 200 characters");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"AES", "GCM"})
  void deepParametersOfACipherAreRefused(String name) {
    byte[] deep = HexFormat.of().parseHex("2480".repeat(5000) + "0000".repeat(5000));

    assertThatThrownBy(() -> Registry.getAlgParams(name).init(deep))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("over the limit of 64 levels");
  }

  @Test
  void eachLongStageOfTreeWorkIsAnnouncedOnce() {
    List<String> notices = new ArrayList<>();
    AtomicLong clock = new AtomicLong();

    try (TreeProgress progress =
        new TreeProgress(new LateProgressBar("tree", false), notices::add, clock::get)) {
      for (long total : new long[] {3_604_000, 9000, 64_000}) {
        for (long done = 0; done < 9000; done += 1000) { // 1,000 leaves a second
          progress.report(done, total);
          clock.addAndGet(TimeUnit.SECONDS.toNanos(1));
        }
      }
    }

    assertThat(notices).hasSize(2);
    assertThat(notices.get(0)).contains("3604000 one-time keys", "about 60 minutes");
    assertThat(notices.get(1)).contains("about 60 seconds");
  }
}
