package org.flexipq.api.state;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;

/** Stands between a client and the test server, and can fall silent as a paused server does. */
final class Relay implements AutoCloseable {
  private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();
  private final String serversUrl;
  private final URI server;
  private volatile boolean silent;

  Relay(String url) throws IOException {
    serversUrl = url;
    server = URI.create(url.substring("jdbc:".length()));
    inBackground(this::accept);
  }

  String url() {
    return serversUrl.replace(":" + server.getPort() + "/", ":" + listener.getLocalPort() + "/");
  }

  void setSilent(boolean silent) {
    this.silent = silent;
  }

  @Override
  public void close() throws IOException {
    listener.close();
    for (Socket socket : sockets) {
      socket.close();
    }
  }

  private Void accept() throws IOException {
    while (true) {
      Socket client = listener.accept();
      Socket upstream = new Socket(server.getHost(), server.getPort());
      sockets.addAll(List.of(client, upstream));
      inBackground(() -> copy(client, upstream));
      inBackground(() -> copy(upstream, client));
    }
  }

  private Void copy(Socket from, Socket to) throws IOException {
    try (to) {
      byte[] buffer = new byte[8192];
      for (int length; (length = from.getInputStream().read(buffer)) >= 0; ) {
        if (!silent) {
          to.getOutputStream().write(buffer, 0, length);
        }
      }
    }
    return null;
  }

  /** The work ends with an exception when its socket is closed. */
  private static void inBackground(Callable<Void> work) {
    Rivals.start(work, thread -> {});
  }
}
