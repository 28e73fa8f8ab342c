package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.bouncycastle.pqc.jcajce.spec.XMSSMTParameterSpec;
import org.flexipq.testkit.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Kills signers again and again, and prints how many indices were repeated. */
@EnabledIfSystemProperty(
    named = "flexipq.soak",
    matches = "true",
    disabledReason = "takes half an hour")
class SoakTest {
  private static final List<String> QUICK_START =
      List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

  @TempDir Path directory;

  @Test
  void thousandKillsRepeatNoIndex() throws Exception {
    String store = directory.resolve("state").toString();
    StatefulKey stateful = StatefulScheme.XMSS.large(Counters.at(store));
    Path key = Files.write(directory.resolve("key"), stateful.getEncoded());
    List<String> options = new ArrayList<>(QUICK_START);
    options.add("-Dflexipq.journal=true");

    List<Long> indices =
        Rivals.killRepeatedly(
            3, 1000, 105, () -> Program.java(options, Signer.class, key.toString(), store));

    assertThat(report("FlexiPQ, file store", 3, 1000, indices)).isZero();
    assertThat(indices).hasSizeGreaterThanOrEqualTo(100_000);
    Journals.assertOneEntryEach(stateful, indices, 1000);
  }

  @ParameterizedTest
  @CsvSource({
    "1, release then save, true",
    "1, save then release, false",
    "3, save then release, true"
  })
  void bouncyCastleUnderTheSameTreatment(int rivals, String order, boolean repeats)
      throws Exception {
    var generator =
        java.security.KeyPairGenerator.getInstance("XMSSMT", new BouncyCastlePQCProvider());
    generator.initialize(new XMSSMTParameterSpec(20, 5, "SHA256"), new SecureRandom());
    Path key =
        Files.write(
            directory.resolve("key"), generator.generateKeyPair().getPrivate().getEncoded());

    List<Long> indices =
        Rivals.killRepeatedly(
            rivals, 50, 20, () -> Program.java(QUICK_START, Peer.class, key.toString(), order));

    assertThat(report("Bouncy Castle, " + order, rivals, 50, indices) > 0).isEqualTo(repeats);
  }

  private static int report(String signer, int rivals, int kills, List<Long> indices) {
    int repeats = indices.size() - new HashSet<>(indices).size();
    System.out.printf(
        "| %s | %d | %d | %d | %d |%n", signer, rivals, kills, indices.size(), repeats);
    return repeats;
  }

  /** Loads the key file for each signature, and replaces it atomically. */
  static final class Peer {
    public static void main(String[] arguments) throws Exception {
      Provider provider = new BouncyCastlePQCProvider();
      Path file = Path.of(arguments[0]);
      Path draft = Path.of(arguments[0] + ProcessHandle.current().pid());
      boolean savesFirst = arguments[1].startsWith("save");
      while (!System.out.checkError()) {
        PrivateKey key =
            java.security.KeyFactory.getInstance("XMSSMT", provider)
                .generatePrivate(new PKCS8EncodedKeySpec(Files.readAllBytes(file)));
        var signer = java.security.Signature.getInstance("XMSSMT", provider);
        signer.initSign(key);
        String released = StatefulScheme.indexOf(key, signer.sign()) + "\n";
        System.out.print(savesFirst ? "" : released);
        Files.write(
            draft,
            key.getEncoded(),
            StandardOpenOption.CREATE,
            StandardOpenOption.TRUNCATE_EXISTING,
            StandardOpenOption.SYNC);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        System.out.print(savesFirst ? released : "");
      }
    }
  }
}
