package org.flexipq.api.state;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.util.function.BiFunction;
import org.flexipq.api.KeyFiles;

/** Loads a key file and signs with it, in a class loader or a process of its own. */
public final class Signer implements BiFunction<String, String, Long> {
  private PrivateKey key;

  /** Signs with a key file and a store, and returns the index. */
  @Override
  public synchronized Long apply(String keyFile, String store) {
    try {
      if (key == null) {
        key = ((StatefulKey) KeyFiles.read(Path.of(keyFile))).using(Counters.at(store));
      }
      return StatefulScheme.sign(key);
    } catch (IOException | GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Prints the index of each signature, until it is killed. */
  public static void main(String[] arguments) {
    Signer signer = new Signer();
    while (!System.out.checkError()) {
      System.out.print(signer.apply(arguments[0], arguments[1]) + "\n");
    }
  }
}
