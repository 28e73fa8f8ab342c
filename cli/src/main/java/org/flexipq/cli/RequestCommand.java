package org.flexipq.cli;

import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.util.List;
import java.util.function.Supplier;
import javax.security.auth.x500.X500Principal;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.Pem;
import org.flexipq.api.state.StatefulKey;

/** The verb {@code request}, which writes a certification request of PKCS#10 (RFC 2986). */
final class RequestCommand extends Verb {
  /** The request's attributes: an empty set under the tag 0. The field is not optional. */
  private static final byte[] NO_ATTRIBUTES = {(byte) 0xa0, 0};

  /** More than the bytes of a request's tags, lengths and OID. */
  private static final int FRAMING = 256;

  private final Supplier<Path> keyFile = syntax.file("KEY", "The private key.");
  private final Supplier<String> subject =
      syntax.required(
          String.class,
          "--subject NAME",
          "The name to be certified, as in \"CN=Firmware, O=Example\".");
  private final Supplier<Path> output =
      syntax.required(
          Path.class,
          "-o --output OUT",
          "The new PEM file, or - for standard output. Nothing is overwritten.");
  private final KeyOptions options = KeyOptions.forAnyKeys(syntax);

  RequestCommand() {
    super(
        "Writes a PKCS#10 request, for a CA to certify the key. A stateful key spends one index on it.");
  }

  @Override
  int run() throws Failure, GeneralSecurityException {
    Der name = Der.parse(subjectName().getEncoded());
    try (KeyFile file = new KeyFile(keyFile.get(), options);
        Output draft = outputFiles.output(output.get(), AtomicFile.Access.ALL)) {
      PrivateKey key = file.privateKey();
      String oid = signatureOid(key);
      warnIfLegacy(key);
      Der publicKey = Der.parse(((FlexiPrivateKey) key).publicKey().getEncoded());
      Der info = Der.sequenceOf(Der.integerOf(0), name, publicKey, Der.parse(NO_ATTRIBUTES));
      byte[] signed = info.encode();

      Signature signer = Registry.getSignature(oid);
      signer.initSign(key instanceof StatefulKey stateful ? prepared(file, stateful) : key);
      // A full disk shows here, before an index is spent.
      draft.write(new byte[2 * (signed.length + signer.getSignatureSize() + FRAMING)]);
      Der request =
          Der.sequenceOf(info, Der.sequenceOf(Der.oidOf(oid)), Der.bitsOf(signer.sign(signed)));
      draft.write(Pem.encode(Pem.CERTIFICATE_REQUEST, request.encode()));
      draft.publish();
    }
    confirmWritten(output.get());
    return DONE;
  }

  private X500Principal subjectName() throws Failure {
    String advice = "write it as \"CN=Firmware, O=Example\"";
    try {
      X500Principal name = new X500Principal(LocaleText.require("--subject", subject.get()));
      if (name.getName().isEmpty()) {
        throw new Failure("--subject is empty: " + advice);
      }
      return name;
    } catch (IllegalArgumentException e) {
      throw new Failure("--subject is not a distinguished name: " + advice, e);
    }
  }

  /** Returns the key with the journal on, once its tree is built. */
  private StatefulKey prepared(KeyFile file, StatefulKey key)
      throws Failure, GeneralSecurityException {
    StatefulKey journaled = file.statefulKeyIn(key.counters());
    if (journaled.signaturesLeft() > 0) {
      warnIfIndicesAreGone(file.path(), journaled);
    }
    try (TreeProgress bar = treeProgress("tree")) {
      journaled.prepare(bar);
    }
    return journaled;
  }

  /**
   * Returns the OID that certificates have for this key's signatures. It is the first of its set's
   * engine if the set has one, as in the FIPS standards, and else the first of its algorithm's.
   */
  private String signatureOid(PrivateKey key) throws Failure {
    List<String> engines =
        key instanceof FlexiPrivateKey own
            ? List.of(own.parameterSet().name(), key.getAlgorithm())
            : List.of();
    return engines.stream()
        .flatMap(engine -> Registry.getNames(Registry.SIGNATURE, engine).stream())
        .filter(name -> name.matches("\\d+(\\.\\d+)+"))
        .findFirst()
        .orElseThrow(
            () ->
                new Failure(
                    "a request is signed with its own key, and %s is a key of %s, which cannot sign. docs/guides/certificates.md shows how to certify a key for encryption"
                        .formatted(keyFile.get(), key.getAlgorithm())));
  }
}
