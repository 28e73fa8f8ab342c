package org.flexipq.cli;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.flexipq.api.Registry;
import org.flexipq.api.spec.Pbes2ParameterSpec;

/**
 * A private key with its chain of certificates, to be written as the one entry of a PKCS#12 file.
 */
final class Pkcs12Export {
  /** The JDK's properties for the work that the password guards: the key, the chain and the MAC. */
  private static final List<String> ITERATION_COUNTS =
      Stream.of("keyPbe", "certPbe", "mac")
          .map(part -> "keystore.pkcs12." + part + "IterationCount")
          .toList();

  private final PrivateKey key;
  private final List<X509Certificate> chain = new ArrayList<>();

  /**
   * Picks the key's certificate and its issuers, in that order, out of certificates in any order.
   * It follows their names, and validates nothing.
   *
   * @param source the file that the certificates come from
   */
  Pkcs12Export(
      PrivateKey key,
      PublicKey publicKey,
      List<X509Certificate> certificates,
      Path source,
      Consumer<String> warnings)
      throws Failure {
    this.key = key;
    List<X509Certificate> left = new ArrayList<>(certificates.stream().distinct().toList());
    // A key may still have its self-signed certificate, or an older one, beside the one to use.
    Optional<X509Certificate> next =
        left.stream()
            .filter(certificate -> isFor(certificate, publicKey))
            .max(
                Comparator.comparing((X509Certificate certificate) -> !isRoot(certificate))
                    .thenComparing(X509Certificate::getNotAfter));
    if (next.isEmpty()) {
      throw new Failure(
          source
              + " holds no certificate of this key. Give --certificate a file that does, or get one from a CA with flexipq request");
    }
    while (next.isPresent()) {
      X509Certificate last = next.get();
      chain.add(last);
      left.remove(last);
      next = isRoot(last) ? Optional.empty() : issuerOf(last, left);
    }
    if (!left.isEmpty()) {
      warnings.accept(
          "left out %d of the certificates in %s, as not in this key's chain"
              .formatted(left.size(), source));
    }
  }

  /**
   * Returns the file. A guess at the password can be tested against any of its three parts, so each
   * gets as many iterations as an encrypted key of FlexiPQ, unless the user has set its property.
   */
  byte[] encode(String alias, char[] password) throws GeneralSecurityException, IOException {
    KeyStores.requireUsable(KeyStoreType.PKCS12, password);
    var own = (Pbes2ParameterSpec) Registry.getAlgParamGenerator("PBES2").generateParameters();
    List<String> unset =
        ITERATION_COUNTS.stream().filter(name -> System.getProperty(name) == null).toList();
    unset.forEach(name -> System.setProperty(name, Integer.toString(own.getIterationCount())));
    try {
      KeyStore store = KeyStore.getInstance(KeyStoreType.PKCS12.name());
      store.load(null, null);
      store.setKeyEntry(alias, key, password, chain.toArray(X509Certificate[]::new));
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      store.store(out, password);
      return out.toByteArray();
    } finally {
      unset.forEach(System::clearProperty);
    }
  }

  /** A CA that has changed its key has two certificates of one name. The signature tells which. */
  private static Optional<X509Certificate> issuerOf(
      X509Certificate issued, List<X509Certificate> candidates) {
    List<X509Certificate> named =
        candidates.stream()
            .filter(each -> each.getSubjectX500Principal().equals(issued.getIssuerX500Principal()))
            .toList();
    return named.stream()
        .filter(each -> named.size() == 1 || hasSigned(each, issued))
        .findFirst()
        .or(() -> named.stream().findFirst());
  }

  private static boolean hasSigned(X509Certificate issuer, X509Certificate issued) {
    try {
      issued.verify(issuer.getPublicKey());
      return true;
    } catch (GeneralSecurityException e) {
      return false;
    }
  }

  private static boolean isRoot(X509Certificate certificate) {
    return certificate.getSubjectX500Principal().equals(certificate.getIssuerX500Principal());
  }

  private static boolean isFor(X509Certificate certificate, PublicKey key) {
    try {
      return key.equals(JdkKeys.own(certificate.getPublicKey()));
    } catch (InvalidKeyException ofAnotherAlgorithm) {
      return false;
    }
  }
}
