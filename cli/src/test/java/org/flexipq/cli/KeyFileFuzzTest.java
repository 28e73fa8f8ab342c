package org.flexipq.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.List;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Pem;
import org.flexipq.testkit.FuzzTarget;
import picocli.CommandLine;

/**
 * The files that only the command reads: certificates, key stores and raw keys, and Botan's keys.
 */
class KeyFileFuzzTest extends FuzzTarget {
  private static final String PASSWORD = "secret";

  @Override
  protected List<Subject> subjects() throws Exception {
    KeyPair pair = Registry.generateKeyPair("SLH-DSA-SHA2-128f");
    byte[] certificate = OtherToolsFiles.certificate(pair.getPublic(), "CN=a", "CN=b");
    byte[] reference = OtherToolsFiles.tallReferenceKey(0);
    return List.of(
        subject(
            List.of(),
            certificate,
            Bytes.concat(certificate, certificate),
            Pem.encode("CERTIFICATE", certificate)),
        subject(
            List.of(),
            OtherToolsFiles.keyStore("JKS", pair, PASSWORD, PASSWORD),
            OtherToolsFiles.keyStore("PKCS12", pair, PASSWORD, PASSWORD)),
        subject(List.of(), OtherToolsFiles.tallBotanKey(1)),
        subject(
            List.of("-a", "XMSS-SHA2_16_256"),
            reference,
            Bytes.concat(Bytes.slice(reference, 0, 4), Bytes.slice(reference, 72, 64), reference)));
  }

  private static Subject subject(List<String> arguments, byte[]... seeds) throws Exception {
    Path password = Files.writeString(Files.createTempFile("flexipq", ".password"), PASSWORD);
    password.toFile().deleteOnExit();
    List<String> all = new ArrayList<>(arguments);
    all.addAll(List.of("--password-file", password.toString()));
    Terminal.device = Path.of("no terminal");
    Syntax syntax = new Syntax("fuzz", "");
    KeyOptions options = KeyOptions.forAnyKeys(syntax);
    new CommandLine(syntax.spec()).parseArgs(all.toArray(String[]::new));
    return new Subject(input -> opens(input, options), List.of(seeds));
  }

  private static boolean opens(byte[] input, KeyOptions options) {
    try (KeyFile file = new KeyFile(Path.of("-"), input.clone(), options)) {
      return !file.keys().isEmpty();
    } catch (Failure refused) {
      return false;
    }
  }
}
