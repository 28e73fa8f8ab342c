package org.flexipq.benchmarks;

import java.security.SecureRandom;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.flexipq.zk.Circuit;
import org.flexipq.zk.ProofSystem;
import org.flexipq.zk.Statement;
import org.flexipq.zk.ZkBoo;
import org.openjdk.jmh.annotations.Param;

/** Knowing a preimage of SHA-256, at level 1: ZKB++ beside ZKBoo. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Proofs extends Prepared {
  @Param({"prove", "verify"})
  public String operation;

  @Param({"ZKBoo", "ZKB++"})
  public String subject;

  @Override
  Callable<?> prepare() {
    byte[] secret = new byte[32];
    byte[] message = new byte[32];
    SecureRandom random = new SecureRandom();
    Circuit circuit = Circuit.sha256(secret.length);
    Statement statement = new Statement(circuit, circuit.evaluate(secret));
    ProofSystem system = ProofSystem.L1_FS;
    // Each call hashes the circuit anew, for both.
    Supplier<byte[]> prove =
        subject.equals("ZKBoo")
            ? () -> new ZkBoo(system, statement).prove(message, random, secret)
            : () -> system.prove(statement, message, random, secret);
    byte[] proof = prove.get();
    if (operation.equals("prove")) {
      return prove::get;
    }
    return subject.equals("ZKBoo")
        ? () -> new ZkBoo(system, statement).verify(message, proof)
        : () -> system.verify(statement, message, proof);
  }
}
