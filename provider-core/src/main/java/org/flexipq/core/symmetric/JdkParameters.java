package org.flexipq.core.symmetric;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.InvalidParameterSpecException;
import org.flexipq.api.AlgorithmParameters;
import org.flexipq.api.internal.BerLimits;

/** The JDK's encoding of an IV, or of GCM's parameters. */
final class JdkParameters extends AlgorithmParameters {
  private final String name;
  private final Class<? extends AlgorithmParameterSpec> type;

  JdkParameters(String name, Class<? extends AlgorithmParameterSpec> type) {
    this.name = name;
    this.type = type;
  }

  @Override
  protected byte[] encode(AlgorithmParameterSpec spec) throws InvalidParameterSpecException {
    java.security.AlgorithmParameters parameters = blank();
    parameters.init(spec);
    try {
      return parameters.getEncoded();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  protected AlgorithmParameterSpec decode(byte[] encoding) throws IOException {
    java.security.AlgorithmParameters parameters = blank();
    try {
      BerLimits.check(encoding);
      parameters.init(encoding);
      return parameters.getParameterSpec(type);
    } catch (InvalidKeySpecException | InvalidParameterSpecException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private java.security.AlgorithmParameters blank() {
    return Symmetric.fromJdk(java.security.AlgorithmParameters::getInstance, name);
  }
}
