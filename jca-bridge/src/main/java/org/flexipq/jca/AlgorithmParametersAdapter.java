package org.flexipq.jca;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.Provider;
import java.security.ProviderException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidParameterSpecException;
import org.flexipq.api.AlgorithmParameters;
import org.jspecify.annotations.Nullable;

/** {@link AlgorithmParameters} as the JCA's. There is one format, whatever name is given for it. */
final class AlgorithmParametersAdapter extends java.security.AlgorithmParametersSpi {
  private final AlgorithmParameters engine;

  AlgorithmParametersAdapter(AlgorithmParameters engine) {
    this.engine = engine;
  }

  /** Returns a spec as the JCA's parameters; null if the provider cannot encode it. */
  static java.security.@Nullable AlgorithmParameters of(
      String name, AlgorithmParameterSpec spec, Provider provider) {
    if (provider.getService("AlgorithmParameters", name) == null) {
      return null;
    }
    try {
      var parameters = java.security.AlgorithmParameters.getInstance(name, provider);
      parameters.init(spec);
      return parameters;
    } catch (GeneralSecurityException e) {
      throw new ProviderException("the parameters of " + name + " cannot be encoded", e);
    }
  }

  @Override
  protected void engineInit(AlgorithmParameterSpec spec) throws InvalidParameterSpecException {
    engine.init(spec);
  }

  @Override
  protected void engineInit(byte[] encoding) throws IOException {
    engine.init(encoding);
  }

  @Override
  protected void engineInit(byte[] encoding, String format) throws IOException {
    engine.init(encoding);
  }

  @Override
  protected <T extends AlgorithmParameterSpec> T engineGetParameterSpec(Class<T> type)
      throws InvalidParameterSpecException {
    return engine.getParameterSpec(type);
  }

  @Override
  protected byte[] engineGetEncoded() throws IOException {
    return engine.getEncoded();
  }

  @Override
  protected byte[] engineGetEncoded(String format) throws IOException {
    return engine.getEncoded();
  }

  @Override
  protected String engineToString() {
    return engine.toString();
  }
}
