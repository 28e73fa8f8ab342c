package org.flexipq.zk;

import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import org.flexipq.api.SecurityLabel;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.Secret;
import org.flexipq.zk.keys.KeySet;

/**
 * A parameter set of Picnic or ZKB++: a one-way function, and a proof system. A public key is the
 * output and the public input. A private key has the secret before those. Picnic's start with an
 * id.
 */
final class FunctionSet implements KeySet {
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
  public String oid() {
    return id == 0 ? ZkbRegistrar.ZKB_OID : ZkbRegistrar.PICNIC_KEY_OID + id;
  }

  @Override
  public Optional<Der> oidParameters() {
    return id == 0 ? KeySet.super.oidParameters() : Optional.empty();
  }

  @Override
  public int privateKeySize() {
    return secretSize() + publicKeySize();
  }

  @Override
  public byte[] generate(SecureRandom random) {
    Computation f = function.get();
    byte[] secret = draw(f.secretBits(), random);
    byte[] input = draw(f.publicBits(), random);
    byte[] key = Bytes.concat(prefix(), secret, f.apply(secret, input), input);
    Secret.wipe(secret);
    return key;
  }

  @Override
  public byte[] publicHalf(byte[] privateKey) throws InvalidKeySpecException {
    int start = prefix().length;
    byte[] publicKey =
        Bytes.concat(
            Arrays.copyOf(privateKey, start),
            Arrays.copyOfRange(privateKey, start + secretSize(), privateKey.length));
    checkPublic(publicKey);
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
      return publicKey;
    } finally {
      Secret.wipe(secret);
    }
  }

  @Override
  public void checkPublic(byte[] publicKey) throws InvalidKeySpecException {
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
