package org.flexipq.examples;

import java.security.GeneralSecurityException;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateStore;
import org.flexipq.api.state.StatefulKey;

/** Keeps a counter in a store of the program's choice, and splits off a spare for recovery. */
public final class KeepASpare {
  private KeepASpare() {}

  /** Prints whether the spare's signature is valid under the one public key. */
  public static void main(String[] arguments) throws GeneralSecurityException {
    StateStore store = StateStore.inMemory();
    StateStore recoveryStore = StateStore.inMemory();

    // quote
    // The store is StateStore.inDirectory(path), inDatabase(url) or inDatabase(dataSource).
    Counters counters = Counters.in(store).withBlocksUpTo(256).withWarningAt(10_000);
    KeyPairGenerator generator = Registry.getKeyPairGenerator("XMSSMT");
    generator.setCounters(counters);
    StatefulKey key = (StatefulKey) generator.genKeyPair().getPrivate();

    StatefulKey.Split split = key.split(100_000); // sign with split.kept(); lock split.spare() away

    StatefulKey spare = split.spare().using(Counters.in(recoveryStore)); // after a disaster
    spare.adopt(spare.range().first());
    // end quote

    Signature engine = Registry.getSignature("XMSSMT");
    engine.initSign(spare);
    byte[] signature = engine.sign(new byte[1]);
    engine.initVerify(key.publicKey());
    System.out.println("valid: " + engine.verify(new byte[1], signature));
  }
}
