package org.flexipq.fuzz;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.List;
import javax.crypto.spec.IvParameterSpec;
import org.flexipq.api.AlgorithmParameters;
import org.flexipq.api.Cipher;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.PasswordKey;
import org.flexipq.api.internal.Pem;
import org.flexipq.api.spec.Pbes2ParameterSpec;
import org.flexipq.formats.FrozenSample;
import org.flexipq.testkit.FuzzTarget;
import org.flexipq.testkit.Samples;

/** PEM, encrypted PKCS#8, and the parameters of the ciphers. */
class PemFuzzTest extends FuzzTarget {
  private static final String PASSWORD = "frozen message";

  private static final String PBES2 = "1.2.840.113549.1.5.13";

  @Override
  protected List<Subject> subjects() throws Exception {
    String pem = new String(FrozenSample.named("xmss").read(".key.pub"), US_ASCII);
    byte[] encrypted = cheaplyEncrypted(FrozenSample.named("stern").key().getEncoded());
    List<Subject> subjects = new ArrayList<>();
    subjects.add(
        new Subject(
            PemFuzzTest::decodes,
            List.of(
                FrozenSample.named("stern").read(".key"),
                ("\uFEFFA title\r\n\r\n" + pem.replace("\n", "\r\n")).getBytes(UTF_8),
                (pem.replace("PUBLIC KEY", "CERTIFICATE") + pem).getBytes(UTF_8),
                Pem.encode(Pem.ENCRYPTED_KEY, encrypted),
                encrypted)));
    for (String name : Registry.getAlgorithms(Registry.ALG_PARAM_GENERATOR)) {
      AlgorithmParameters parameters = Registry.getAlgParams(name);
      parameters.init(Registry.getAlgParamGenerator(name).generateParameters());
      subjects.add(new Subject(input -> decodes(name, input), List.of(parameters.getEncoded())));
    }
    return subjects;
  }

  private static boolean decodes(byte[] file) {
    try {
      KeyFiles.decode(file, PASSWORD.toCharArray());
      return true;
    } catch (InvalidKeySpecException refused) {
      return false;
    }
  }

  private static boolean decodes(String algorithm, byte[] encoding) throws Exception {
    AlgorithmParameters parameters = Registry.getAlgParams(algorithm);
    try {
      parameters.init(encoding);
    } catch (IOException refused) {
      return false;
    }
    Registry.getAlgParams(algorithm).init(parameters.getEncoded());
    return true;
  }

  /** With one iteration, so that the fuzzer's time goes into parsing. */
  private static byte[] cheaplyEncrypted(byte[] pkcs8) throws Exception {
    Pbes2ParameterSpec spec =
        new Pbes2ParameterSpec(
            new byte[16], 1, new IvParameterSpec(new byte[16]), "HmacSHA256", 256);
    Cipher cipher = Registry.getCipher(PBES2);
    cipher.initEncrypt(new PasswordKey(PASSWORD.toCharArray()), spec, Samples.random(1));
    AlgorithmParameters parameters = Registry.getAlgParams(PBES2);
    parameters.init(spec);
    return Der.sequenceOf(
            Der.sequenceOf(Der.oidOf(PBES2), Der.parse(parameters.getEncoded())),
            Der.octetsOf(cipher.doFinal(pkcs8)))
        .encode();
  }
}
