package org.flexipq.lattice.newhope;

import static java.util.Objects.requireNonNull;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidKeySpecException;
import javax.crypto.BadPaddingException;
import org.flexipq.api.KEM;
import org.flexipq.api.KeyAgreement;
import org.flexipq.api.internal.Scheme;
import org.flexipq.core.keys.NamedKem;
import org.flexipq.core.keys.NamedKeyPairGenerator;
import org.jspecify.annotations.Nullable;

/** The exchange, with the raw reply as the encapsulation. A changed one gives another secret. */
final class NewHopeKem extends KEM {
  private final Scheme scheme;
  private final ExchangeKeys keys;

  private NewHopeKem(Scheme scheme) {
    this.scheme = scheme;
    keys = new ExchangeKeys(scheme);
  }

  static KEM create(Scheme scheme) {
    return new NewHopeKem(scheme);
  }

  @Override
  public Encapsulator newEncapsulator(
      PublicKey key, @Nullable AlgorithmParameterSpec parameters, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    check(parameters);
    return new Responder(keys.offer(key), random);
  }

  @Override
  public Decapsulator newDecapsulator(PrivateKey key, @Nullable AlgorithmParameterSpec parameters)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    check(parameters);
    return new Initiator(keys.unused(key));
  }

  private record Responder(NewHopePublicKey offer, SecureRandom random) implements Encapsulator {
    @Override
    public int encapsulationSize() {
      return NewHopeParameters.REPLY_SIZE;
    }

    @Override
    public Encapsulated encapsulate() {
      KeyAgreement.Outcome outcome = Exchange.reply(offer, random);
      return new Encapsulated(
          outcome.secret(), ((NewHopePublicKey) requireNonNull(outcome.reply())).raw());
    }
  }

  private record Initiator(NewHopePrivateKey key) implements Decapsulator {
    @Override
    public int encapsulationSize() {
      return NewHopeParameters.REPLY_SIZE;
    }

    @Override
    @SuppressWarnings("UnusedException") // All failures look alike.
    public byte[] decapsulate(byte[] encapsulation)
        throws BadPaddingException, InvalidKeyException {
      try {
        if (encapsulation.length != encapsulationSize()) {
          throw new InvalidKeySpecException();
        }
        return Exchange.finish(key, NewHopePublicKey.decode(encapsulation.clone()));
      } catch (InvalidKeySpecException e) {
        throw NamedKem.refusal();
      }
    }
  }

  private void check(@Nullable AlgorithmParameterSpec parameters)
      throws InvalidAlgorithmParameterException {
    if (parameters != null) {
      // The generator accepts the one set or its name, and refuses all else.
      NamedKeyPairGenerator.create(scheme).initialize(parameters);
    }
  }
}
