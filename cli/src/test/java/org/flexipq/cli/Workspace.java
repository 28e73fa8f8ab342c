package org.flexipq.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEParameterSpec;
import org.flexipq.api.AlgorithmParameters;
import org.flexipq.api.Cipher;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.PasswordKey;
import org.flexipq.api.internal.Pem;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.testkit.Program;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A directory with a state store of its own, in which the command runs inside this process. */
abstract class Workspace {
  static final String SMALL = "XMSS-SHA2_3_256";
  private static final String PBES2_OID = "1.2.840.113549.1.5.13";

  @TempDir Path directory;
  private SystemProperty store;

  @BeforeEach
  final void enter() throws IOException {
    store = new SystemProperty("flexipq.state", path("state"));
    Terminal.device = path("no terminal");
    Files.writeString(path("file"), "firmware");
  }

  @AfterEach
  final void leave() {
    store.close();
  }

  final Path path(String name) {
    return directory.resolve(name);
  }

  /** Runs a command line, in which "./" stands for the directory. */
  final Program.Result flexipq(String line) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String here = directory + File.separator;
    String[] arguments =
        Pattern.compile(" ")
            .splitAsStream(line)
            .filter(word -> !word.isEmpty())
            .map(word -> word.replace("./", here))
            .toArray(String[]::new);
    int status =
        Main.commandLine()
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(arguments);
    return new Program.Result(
        status, out.toString().replace(here, ""), err.toString().replace(here, ""));
  }

  /** Runs a script in the directory. In it, {@code flexipq} is the packaged command. */
  final Program.Result shell(String script) throws Exception {
    String function =
        "flexipq() { \"$JAVA\" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -jar \"$JAR\" \"$@\"; }\n";
    ProcessBuilder bash = new ProcessBuilder("bash", "-o", "pipefail", "-c", function + script);
    bash.environment().put("JAVA", Program.jdk("java", List.of()).command().get(0));
    bash.environment().put("JAR", JarIT.JAR.toString());
    bash.environment().put("FLEXIPQ_STATE", "state");
    return Program.run(bash.directory(directory.toFile()));
  }

  final void assertFails(String line, int status, String cause) {
    Program.Result result = flexipq(line);
    assertThat(result.err()).as(line).startsWith("flexipq: ").contains(cause).hasLineCount(1);
    assertThat(result.status()).as(line).isEqualTo(status);
  }

  final void keygen(String set, String name) {
    flexipq("keygen -a " + set + " -o ./" + name).succeeded();
  }

  /**
   * Puts a password on a key, with one iteration of PBKDF2 where the command would take 600,000.
   */
  final void protectCheaply(String name, String password) throws Exception {
    var spec = new PBEParameterSpec(new byte[16], 1, new IvParameterSpec(new byte[16]));
    Cipher cipher = Registry.getCipher("PBES2");
    cipher.initEncrypt(new PasswordKey(password.toCharArray()), spec, new SecureRandom());
    AlgorithmParameters parameters = Registry.getAlgParams("PBES2");
    parameters.init(spec);
    Der algorithm = Der.sequenceOf(Der.oidOf(PBES2_OID), Der.parse(parameters.getEncoded()));
    byte[] ciphertext = cipher.doFinal(KeyFiles.read(path(name)).getEncoded());
    byte[] der = Der.sequenceOf(algorithm, Der.octetsOf(ciphertext)).encode();
    Files.write(path(name), Pem.encode(Pem.ENCRYPTED_KEY, der));
  }

  final StatefulKey key(String name) throws Exception {
    return (StatefulKey) KeyFiles.read(path(name));
  }

  final List<String> files() throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.map(file -> file.getFileName().toString()).toList();
    }
  }
}
