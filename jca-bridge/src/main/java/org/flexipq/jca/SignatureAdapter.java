package org.flexipq.jca;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.security.SignatureSpi;
import java.security.spec.AlgorithmParameterSpec;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.Signature;
import org.flexipq.api.state.StatefulKey;
import org.jspecify.annotations.Nullable;

/** A {@link Signature} as the JCA's. Not cloneable: a clone could sign twice with one index. */
final class SignatureAdapter extends SignatureSpi {
  private final Signature engine;
  private boolean spendsIndices;

  SignatureAdapter(Signature engine) {
    this.engine = engine;
  }

  @Override
  protected void engineInitSign(PrivateKey key) throws InvalidKeyException {
    engineInitSign(key, null);
  }

  @Override
  protected void engineInitSign(PrivateKey key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    spendsIndices = !(key instanceof FlexiKey) || key instanceof StatefulKey;
    engine.initSign(key, random);
  }

  @Override
  protected void engineInitVerify(PublicKey key) throws InvalidKeyException {
    engine.initVerify(key);
  }

  @Override
  protected void engineUpdate(byte input) throws SignatureException {
    engine.update(input);
  }

  @Override
  protected void engineUpdate(byte[] input, int offset, int length) throws SignatureException {
    engine.update(input, offset, length);
  }

  @Override
  protected byte[] engineSign() throws SignatureException {
    return engine.sign();
  }

  /** Checks the room first. The inherited method signs first, which would spend an index. */
  @Override
  protected int engineSign(byte[] out, int offset, int length) throws SignatureException {
    int size = engine.getSignatureSize();
    if (spendsIndices && length < size) {
      engine.reset();
      throw new SignatureException("a signature needs " + size + " bytes, not " + length);
    }
    return super.engineSign(out, offset, length);
  }

  @Override
  protected boolean engineVerify(byte @Nullable [] signature) throws SignatureException {
    return engine.verify(signature);
  }

  /**
   * Returns null, since the JDK would write any parameters into a certificate, which must have
   * none.
   */
  @Override
  protected java.security.@Nullable AlgorithmParameters engineGetParameters() {
    return null;
  }

  @Override
  protected void engineSetParameter(@Nullable AlgorithmParameterSpec parameters)
      throws InvalidAlgorithmParameterException {
    engine.setParameter(parameters);
  }

  @Override
  @Deprecated
  protected void engineSetParameter(String name, Object value) {
    throw new InvalidParameterException("there is no parameter " + name);
  }

  @Override
  @Deprecated
  protected Object engineGetParameter(String name) {
    throw new InvalidParameterException("there is no parameter " + name);
  }
}
