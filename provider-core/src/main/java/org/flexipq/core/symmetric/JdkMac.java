package org.flexipq.core.symmetric;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import org.flexipq.api.Mac;
import org.jspecify.annotations.Nullable;

/** One of the JDK's HMACs. */
final class JdkMac extends Mac {
  private final javax.crypto.Mac mac;

  JdkMac(String name) {
    this(Symmetric.<javax.crypto.Mac>fromJdk(javax.crypto.Mac::getInstance, name));
  }

  private JdkMac(javax.crypto.Mac mac) {
    this.mac = mac;
  }

  @Override
  public void init(Key key, @Nullable AlgorithmParameterSpec parameters)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    mac.init(key, parameters);
  }

  @Override
  public int getMacLength() {
    return mac.getMacLength();
  }

  @Override
  public void update(byte[] input, int offset, int length) {
    mac.update(input, offset, length);
  }

  @Override
  public byte[] doFinal() {
    return mac.doFinal();
  }

  @Override
  public void reset() {
    mac.reset();
  }

  @Override
  public Mac copy() throws CloneNotSupportedException {
    return new JdkMac((javax.crypto.Mac) mac.clone());
  }
}
