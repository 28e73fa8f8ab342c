package org.flexipq.zk;

import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.function.Supplier;
import org.flexipq.api.Progress;
import org.flexipq.api.SecurityLabel;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.internal.VariableSignatureSize;
import org.flexipq.core.keys.Envelope;
import org.flexipq.core.keys.KeySet;
import org.flexipq.core.keys.NamedPrivateKey;
import org.flexipq.core.keys.NamedPublicKey;
import org.flexipq.core.keys.StandardEnvelope;
import org.flexipq.core.keys.StandardEnvelope.Content;

/**
 * A parameter set of Picnic or ZKB++: a one-way function, and a proof system. A public key is the
 * output and the public input. A private key has the secret before those. Each key of Picnic starts
 * with one more byte, the id of its set.
 */
final class FunctionSet implements KeySet, VariableSignatureSize {
  final ProofSystem system;

  private final String name;

  /** Picnic's number for the set, or 0. */
  private final int id;

  private final Supplier<Computation> function;
  private final SecurityLabel label;

  FunctionSet(
      String name,
      int id,
      ProofSystem system,
      Supplier<Computation> function,
      SecurityLabel label) {
    this.name = name;
    this.id = id;
    this.system = system;
    this.function = function;
    this.label = label;
  }

  Claim claim(byte[] publicKey) {
    Computation f = function.get();
    int outputSize = BitStrings.size(f.outputBits());
    byte[] output = Bytes.slice(publicKey, prefix().length, outputSize);
    byte[] input = Arrays.copyOfRange(publicKey, prefix().length + outputSize, publicKey.length);
    return id == 0
        ? Claim.general(system, f, input, output)
        : Claim.picnic(system, f, input, output);
  }

  boolean provesTheSameAs(FunctionSet other) {
    return system == other.system
        && Arrays.equals(function.get().identity(system), other.function.get().identity(system));
  }

  /** Returns the secret, and wipes the raw private key. */
  byte[] witness(byte[] privateKey) {
    byte[] witness = Bytes.slice(privateKey, prefix().length, secretSize());
    Secret.wipe(privateKey);
    return witness;
  }

  @Override
  public String algorithm() {
    return id == 0 ? ZkbRegistrar.ZKB : ZkbRegistrar.PICNIC;
  }

  @Override
  public Envelope envelope() {
    return id == 0
        ? StandardEnvelope.namingSet(name, ZkbRegistrar.ZKB_OID)
        : StandardEnvelope.of(
            name,
            ZkbRegistrar.PICNIC_KEY_OID + id,
            null,
            Content.OCTET_STRING,
            Content.OCTET_STRING);
  }

  @Override
  public KeyPair generate(SecureRandom random, Progress progress) {
    Computation f = function.get();
    byte[] secret = draw(f.secretBits(), random);
    byte[] input = draw(f.publicBits(), random);
    byte[] output = f.apply(secret, input);
    byte[] raw = Bytes.concat(prefix(), secret, output, input);
    try {
      var publicKey = new NamedPublicKey<>(this, Bytes.concat(prefix(), output, input));
      return new NamedPrivateKey<>(publicKey, raw).pair();
    } finally {
      Secret.wipe(secret, raw);
    }
  }

  @Override
  public PrivateKey privateKey(byte[] privateKey) throws InvalidKeySpecException {
    checkSize(privateKey, secretSize() + publicKeySize());
    int start = prefix().length;
    byte[] publicKey =
        Bytes.concat(
            Arrays.copyOf(privateKey, start),
            Arrays.copyOfRange(privateKey, start + secretSize(), privateKey.length));
    NamedPublicKey<FunctionSet> publicHalf = publicKey(publicKey);
    Computation f = function.get();
    int outputSize = BitStrings.size(f.outputBits());
    byte[] secret = witness(privateKey.clone());
    try {
      byte[] output =
          f.apply(secret, Arrays.copyOfRange(publicKey, start + outputSize, publicKey.length));
      if (!BitStrings.isPadded(secret, 0, f.secretBits())
          || !Arrays.equals(output, Bytes.slice(publicKey, start, outputSize))) {
        throw new InvalidKeySpecException("its secret and its public half do not belong together");
      }
      return new NamedPrivateKey<>(publicHalf, privateKey);
    } finally {
      Secret.wipe(secret);
    }
  }

  @Override
  public NamedPublicKey<FunctionSet> publicKey(byte[] publicKey) throws InvalidKeySpecException {
    checkSize(publicKey, publicKeySize());
    Computation f = function.get();
    int start = prefix().length;
    if (!Arrays.equals(prefix(), Arrays.copyOf(publicKey, start))) {
      throw new InvalidKeySpecException("its first byte is not the id of " + name);
    }
    if (!BitStrings.isPadded(publicKey, start, f.outputBits())
        || !BitStrings.isPadded(
            publicKey, start + BitStrings.size(f.outputBits()), f.publicBits())) {
      throw new InvalidKeySpecException("it has bits set that must be zero");
    }
    return new NamedPublicKey<>(this, publicKey);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public SecurityLabel label() {
    return label;
  }

  @Override
  public int publicKeySize() {
    Computation f = function.get();
    return prefix().length + BitStrings.size(f.outputBits()) + BitStrings.size(f.publicBits());
  }

  @Override
  public int outputSize() {
    return new Claim(system, id != 0, function.get(), View.NONE, View.NONE, View.NONE)
        .maxProofSize();
  }

  @Override
  public String toString() {
    return name;
  }

  private int secretSize() {
    return BitStrings.size(function.get().secretBits());
  }

  private byte[] prefix() {
    return id == 0 ? View.NONE : new byte[] {(byte) id};
  }

  private static byte[] draw(int bits, SecureRandom random) {
    byte[] string = new byte[BitStrings.size(bits)];
    random.nextBytes(string);
    return BitStrings.truncate(string, bits);
  }
}
