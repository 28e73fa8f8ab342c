package org.flexipq.zk.keys;

import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import java.util.Optional;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;

/** A parameter set that knows its keys. A raw private key holds the public one. */
public interface KeySet extends ParameterSet {
  String algorithm();

  String oid();

  /**
   * Returns the parameters of the AlgorithmIdentifier. By default, a version and the set's name.
   */
  default Optional<Der> oidParameters() {
    return Optional.of(Der.sequenceOf(Der.integerOf(1), Der.asciiOf(name())));
  }

  int privateKeySize();

  /** Returns a new raw private key. */
  byte[] generate(SecureRandom random);

  /**
   * Takes a raw private key of the right size, checks that it is whole, and returns the public one.
   */
  byte[] publicHalf(byte[] privateKey) throws InvalidKeySpecException;

  /** Takes a raw public key of the right size, and refuses it if no private key could give it. */
  void checkPublic(byte[] publicKey) throws InvalidKeySpecException;

  /** Reads what {@link #oidParameters} writes by default. */
  static String nameIn(KeyInfo info) throws InvalidKeySpecException {
    List<Der> fields = info.parameters().sequence(2, 2);
    fields.get(0).integer("version", 1, 1);
    String name = fields.get(1).ascii();
    if (!name.matches("[!-~]{1,100}")) {
      throw new InvalidKeySpecException("the name of its parameter set is malformed");
    }
    return name;
  }
}
