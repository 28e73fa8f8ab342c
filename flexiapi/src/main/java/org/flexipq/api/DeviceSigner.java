package org.flexipq.api;

import java.nio.ByteBuffer;
import java.security.SignatureException;
import java.util.Arrays;

/** Passes a message to a {@link SelfSigningKey}, and checks what comes back. */
record DeviceSigner(SelfSigningKey key, Signature.Verifier verifier) implements Signature.Signer {
  @Override
  public int signatureSize() {
    return verifier.signatureSize();
  }

  @Override
  public Signature.Pass<byte[]> begin() {
    // One byte more than fits is enough to refuse the message.
    ByteBuffer kept = ByteBuffer.allocate(key.messageSize() + 1);
    return new Signature.Pass<>() {
      @Override
      public void update(byte[] input, int offset, int length) {
        kept.put(input, offset, Math.min(length, kept.remaining()));
      }

      @Override
      public byte[] finish() throws SignatureException {
        return sign(Arrays.copyOf(kept.array(), kept.position()));
      }
    };
  }

  private byte[] sign(byte[] message) throws SignatureException {
    if (message.length != key.messageSize()) {
      throw new SignatureException(
          "this key's device signs messages of exactly "
              + key.messageSize()
              + " bytes; for others, use a name such as SHA256with"
              + key.getAlgorithm());
    }
    byte[] signature = key.signOnDevice(message.clone());
    Signature.Pass<Boolean> check =
        signature.length > signatureSize() ? null : verifier.begin(signature.clone()).orElse(null);
    if (check != null) {
      check.update(message, 0, message.length);
    }
    if (check == null || !check.finish()) {
      throw new SignatureException("the device gave a signature that does not verify");
    }
    return signature;
  }
}
