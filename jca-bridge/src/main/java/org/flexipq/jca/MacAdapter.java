package org.flexipq.jca;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import org.flexipq.api.Mac;
import org.jspecify.annotations.Nullable;

/** A {@link Mac} as the JCA's. */
final class MacAdapter extends javax.crypto.MacSpi implements Cloneable {
  private final Mac engine;

  MacAdapter(Mac engine) {
    this.engine = engine;
  }

  @Override
  protected int engineGetMacLength() {
    return engine.getMacLength();
  }

  @Override
  protected void engineInit(Key key, @Nullable AlgorithmParameterSpec parameters)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    engine.init(key, parameters);
  }

  @Override
  protected void engineUpdate(byte input) {
    engine.update(new byte[] {input});
  }

  @Override
  protected void engineUpdate(byte[] input, int offset, int length) {
    engine.update(input, offset, length);
  }

  @Override
  protected byte[] engineDoFinal() {
    return engine.doFinal();
  }

  @Override
  protected void engineReset() {
    engine.reset();
  }

  @Override
  public Object clone() throws CloneNotSupportedException {
    return new MacAdapter(engine.copy());
  }
}
