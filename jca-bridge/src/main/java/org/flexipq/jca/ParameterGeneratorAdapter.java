package org.flexipq.jca;

import java.security.InvalidAlgorithmParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import org.flexipq.api.AlgorithmParameterGenerator;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Randomness;
import org.jspecify.annotations.Nullable;

/** An {@link AlgorithmParameterGenerator} as the JCA's. */
final class ParameterGeneratorAdapter extends java.security.AlgorithmParameterGeneratorSpi {
  private final AlgorithmParameterGenerator engine;
  private final String name;
  private final Provider provider;

  ParameterGeneratorAdapter(String name, Provider provider) throws NoSuchAlgorithmException {
    engine = Registry.getAlgParamGenerator(name);
    this.name = name;
    this.provider = provider;
  }

  @Override
  protected void engineInit(int size, @Nullable SecureRandom random) {
    engine.init(size, Randomness.orSystem(random));
  }

  @Override
  protected void engineInit(AlgorithmParameterSpec model, @Nullable SecureRandom random)
      throws InvalidAlgorithmParameterException {
    engine.init(model, Randomness.orSystem(random));
  }

  @Override
  protected java.security.AlgorithmParameters engineGenerateParameters() {
    var parameters = AlgorithmParametersAdapter.of(name, engine.generateParameters(), provider);
    if (parameters == null) {
      throw new ProviderException("the JCA needs AlgorithmParameters named " + name + " as well");
    }
    return parameters;
  }
}
