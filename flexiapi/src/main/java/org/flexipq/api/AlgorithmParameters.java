package org.flexipq.api;

import java.io.IOException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidParameterSpecException;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Encodes and decodes an algorithm's parameters, as DER. */
public abstract class AlgorithmParameters {
  private @Nullable AlgorithmParameterSpec spec;
  private byte[] encoding = new byte[0];

  /** For subclasses, which implement an algorithm's encoding. */
  protected AlgorithmParameters() {}

  /** Encodes parameters, or refuses them. */
  protected abstract byte[] encode(AlgorithmParameterSpec spec)
      throws InvalidParameterSpecException;

  /** Decodes parameters, or refuses them. */
  protected abstract AlgorithmParameterSpec decode(byte[] encoding) throws IOException;

  /** Sets the parameters from a spec. */
  public final void init(AlgorithmParameterSpec parameters) throws InvalidParameterSpecException {
    encoding = encode(parameters);
    spec = parameters;
  }

  /** Sets the parameters from their encoding. */
  public final void init(byte[] encoded) throws IOException {
    byte[] copy = encoded.clone();
    spec = decode(copy);
    encoding = copy;
  }

  /** Returns the encoding. */
  public final byte[] getEncoded() throws IOException {
    if (spec == null) {
      throw new IOException("there are no parameters: call init first");
    }
    return encoding.clone();
  }

  /** Returns the parameters, if they are of the given class. */
  public final <T extends AlgorithmParameterSpec> T getParameterSpec(Class<T> type)
      throws InvalidParameterSpecException {
    if (spec == null) {
      throw new InvalidParameterSpecException("there are no parameters: call init first");
    }
    if (!type.isInstance(spec)) {
      throw new InvalidParameterSpecException(
          "these parameters are a " + spec.getClass().getSimpleName());
    }
    return type.cast(spec);
  }

  /** Returns a description. By default, the encoding in hex. */
  protected String describe(AlgorithmParameterSpec spec) {
    return HexFormat.of().formatHex(encoding);
  }

  @Override
  public final String toString() {
    return spec == null ? "no parameters" : describe(spec);
  }
}
