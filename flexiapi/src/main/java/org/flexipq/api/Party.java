package org.flexipq.api;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;

/**
 * The prover or the verifier in one run of an {@link Identification}. Call {@link #run}; or {@link
 * #start}, and then {@link #receive} until it {@link #isComplete}, sending whatever they return.
 *
 * <p>The first failure ends the run and wipes its secrets. So a prover never answers two challenges
 * for one commitment, on any number of threads.
 */
public final class Party implements AutoCloseable {
  private enum State {
    NEW,
    RUNNING,
    COMPLETE,
    ENDED
  }

  private final Identification.Script script;
  private State state = State.NEW;

  /** Each message starts with its number, counted from 0 over both directions. */
  private int number;

  Party(Identification.Script script) {
    this.script = script;
  }

  /**
   * Returns the prover's first message, and nothing for the verifier.
   *
   * @throws IllegalStateException if the run has started before
   */
  public synchronized Optional<byte[]> start() {
    if (state != State.NEW) {
      throw new IllegalStateException("a party serves one run");
    }
    state = State.RUNNING;
    return script.open().map(this::numbered);
  }

  /**
   * Takes the other party's message, and returns the reply, if there is one.
   *
   * @throws IdentificationException if the proof is wrong, or the message is out of order,
   *     repeated, too long or malformed
   */
  public synchronized Optional<byte[]> receive(byte[] message) throws IdentificationException {
    if (state == State.NEW) {
      throw new IllegalStateException("call start first");
    }
    if (state != State.RUNNING) {
      throw new IdentificationException("a message came after the end of the identification");
    }
    state = State.ENDED;
    try {
      checkSize(message.length);
      int claimed = ByteBuffer.wrap(message).getInt();
      if (claimed != number) {
        throw new IdentificationException(
            "a message is repeated or out of order: its number is " + claimed + ", not " + number);
      }
      number++;
      Optional<byte[]> reply =
          script.reply(Arrays.copyOfRange(message, Integer.BYTES, message.length));
      state = script.isComplete() ? State.COMPLETE : State.RUNNING;
      return reply.map(this::numbered);
    } finally {
      if (state != State.RUNNING) {
        script.close();
      }
    }
  }

  /** Tells whether a verifier is convinced, or a prover has made its last move. */
  public synchronized boolean isComplete() {
    return state == State.COMPLETE;
  }

  /**
   * Plays the whole run, with four bytes of length before each message. It returns only once the
   * run is complete, reads nothing past the last message, and leaves the streams open. Give the
   * streams a timeout, or a silent peer blocks it for ever.
   */
  public void run(InputStream in, OutputStream out) throws IdentificationException, IOException {
    try {
      send(start(), out);
      while (!isComplete()) {
        int size = ByteBuffer.wrap(read(in, Integer.BYTES)).getInt();
        checkSize(size);
        send(receive(read(in, size)), out);
      }
    } finally {
      close();
    }
  }

  /** Abandons a run that is not complete, and wipes its secrets. */
  @Override
  public synchronized void close() {
    state = state == State.COMPLETE ? state : State.ENDED;
    script.close();
  }

  private void checkSize(int size) throws IdentificationException {
    int most = Integer.BYTES + script.maxMessageSize();
    if (size < Integer.BYTES || size > most) {
      throw new IdentificationException(
          "a message has " + Integer.toUnsignedString(size) + " bytes, not from 4 to " + most);
    }
  }

  private byte[] numbered(byte[] body) {
    return prefixed(number++, body);
  }

  private static byte[] prefixed(int prefix, byte[] body) {
    return ByteBuffer.allocate(Integer.BYTES + body.length).putInt(prefix).put(body).array();
  }

  private static void send(Optional<byte[]> message, OutputStream out) throws IOException {
    if (message.isPresent()) {
      out.write(prefixed(message.get().length, message.get()));
      out.flush();
    }
  }

  private static byte[] read(InputStream in, int size) throws IOException {
    byte[] bytes = in.readNBytes(size);
    if (bytes.length < size) {
      throw new EOFException("the other party left before the end of the identification");
    }
    return bytes;
  }
}
