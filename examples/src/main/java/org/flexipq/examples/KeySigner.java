package org.flexipq.examples;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.operator.ContentSigner;
import org.bouncycastle.operator.RuntimeOperatorException;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;

/** Lets bcpkix sign with any FlexiPQ key. Its own builders know a fixed table of names. */
final class KeySigner implements ContentSigner {
  private final KeyPair keys;
  private final ByteArrayOutputStream content = new ByteArrayOutputStream();

  KeySigner(KeyPair keys) {
    this.keys = keys;
  }

  /** For the standard sets, a signature has its public key's OID (RFC 9802). */
  @Override
  public AlgorithmIdentifier getAlgorithmIdentifier() {
    return new AlgorithmIdentifier(
        SubjectPublicKeyInfo.getInstance(keys.getPublic().getEncoded())
            .getAlgorithm()
            .getAlgorithm());
  }

  @Override
  public OutputStream getOutputStream() {
    return content;
  }

  @Override
  public byte[] getSignature() {
    try {
      Signature signer = Registry.getSignature(keys.getPrivate().getAlgorithm());
      signer.initSign(keys.getPrivate());
      return signer.sign(content.toByteArray());
    } catch (GeneralSecurityException e) {
      throw new RuntimeOperatorException("cannot sign", e);
    } finally {
      content.reset();
    }
  }
}
