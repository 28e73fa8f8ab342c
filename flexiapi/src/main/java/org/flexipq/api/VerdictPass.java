package org.flexipq.api;

import java.security.SignatureException;
import java.util.function.Predicate;

/** The rest of a message that a streaming verifier is reading, and the signature to judge after. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record VerdictPass(Signature.Pass<Predicate<byte[]>> message, byte[] signature)
    implements Signature.Pass<Boolean> {
  @Override
  public void update(byte[] input, int offset, int length) {
    message.update(input, offset, length);
  }

  @Override
  public Boolean finish() throws SignatureException {
    return message.finish().test(signature);
  }
}
