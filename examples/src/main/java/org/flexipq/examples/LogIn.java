package org.flexipq.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.KeyPair;
import java.util.concurrent.FutureTask;
import org.flexipq.api.Identification;
import org.flexipq.api.IdentificationException;
import org.flexipq.api.Party;
import org.flexipq.api.Registry;
import org.flexipq.api.spec.IdentificationSpec;

/** A client proves to a server, over a loopback socket, that it holds a key. */
public final class LogIn {
  private LogIn() {}

  /** Prints whether the server was convinced. */
  public static void main(String[] arguments) throws Exception {
    // quote
    KeyPair keys = Registry.getKeyPairGenerator("Stern").genKeyPair();
    Identification stern = Registry.getIdentification("Stern");
    byte[] context = "login to example.org".getBytes(UTF_8); // or a value exported from TLS
    IdentificationSpec terms = new IdentificationSpec(64, context); // an impostor's chance: 2^-64

    Party client = stern.newProver(keys.getPrivate(), terms);
    Party server = stern.newVerifier(keys.getPublic(), terms);
    // end quote

    try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      FutureTask<Party> login =
          new FutureTask<>(
              () -> play(client, new Socket(listener.getInetAddress(), listener.getLocalPort())));
      new Thread(login).start();
      play(server, listener.accept());
      login.get();
    }
    System.out.println("valid: " + server.isComplete());
  }

  private static Party play(Party party, Socket socket)
      throws IdentificationException, IOException {
    try (socket) {
      // quote
      socket.setSoTimeout(10_000);
      party.run(socket.getInputStream(), socket.getOutputStream()); // throws unless it completes
      // end quote
    }
    return party;
  }
}
