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
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.security.auth.x500.X500Principal;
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
   * It follows their names, and checks no signature.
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
    if (!moveToChain(left, certificate -> isFor(certificate, publicKey))) {
      throw new Failure(
          source
              + " holds no certificate of this key: name one with --certificate. To get one from a CA, use flexipq request");
    }
    boolean hasGrown = true;
    while (hasGrown && !isRoot(last())) {
      X500Principal issuer = last().getIssuerX500Principal();
      hasGrown =
          moveToChain(left, certificate -> certificate.getSubjectX500Principal().equals(issuer));
    }
    if (!left.isEmpty()) {
      warnings.accept(
          "%d of the certificates in %s are not in this key's chain, and are left out"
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

  private X509Certificate last() {
    return chain.get(chain.size() - 1);
  }

  /** Moves the first certificate that fits, and tells whether there was one. */
  private boolean moveToChain(List<X509Certificate> left, Predicate<X509Certificate> fits) {
    Optional<X509Certificate> found = left.stream().filter(fits).findFirst();
    found.ifPresent(left::remove);
    found.ifPresent(chain::add);
    return found.isPresent();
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
