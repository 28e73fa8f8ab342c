package org.flexipq.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.List;
import org.flexipq.api.Registry;
import org.flexipq.zk.Circuit;
import org.flexipq.zk.CircuitBuilder;
import org.flexipq.zk.ProofSystem;
import org.flexipq.zk.Statement;

/** Proves knowledge of a SHA-256 preimage, and then of a solution to a circuit built in code. */
public final class ProveAPreimage {
  private ProveAPreimage() {}

  /** Prints whether the proofs are valid. */
  public static void main(String[] arguments) throws GeneralSecurityException {
    byte[] secret = "correct horse battery staple".getBytes(UTF_8);
    byte[] digest = Registry.getMessageDigest("SHA-256").digest(secret);
    byte[] purpose = "claim of prize 17".getBytes(UTF_8);

    // quote
    Statement statement = new Statement(Circuit.sha256(secret.length), digest);

    byte[] proof = ProofSystem.L1_FS.prove(statement, purpose, new SecureRandom(), secret);
    boolean valid = ProofSystem.L1_FS.verify(statement, purpose, proof);
    // end quote
    System.out.println("valid: " + valid);

    // quote
    CircuitBuilder gates = new CircuitBuilder();
    List<CircuitBuilder.Wire> x = gates.input(2);
    List<CircuitBuilder.Wire> y = gates.input(1);
    Circuit circuit = gates.build(List.of(gates.xor(gates.and(x.get(0), x.get(1)), y.get(0))));

    byte[] one = {(byte) 0b1000_0000}; // the first wire is the top bit
    Statement own = new Statement(circuit, one).withPublicInput(1, one);
    // end quote
    byte[] second = ProofSystem.L1_FS.prove(own, purpose, new SecureRandom(), one);
    System.out.println("valid: " + ProofSystem.L1_FS.verify(own, purpose, second));
  }
}
