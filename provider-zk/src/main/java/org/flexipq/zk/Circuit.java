package org.flexipq.zk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.flexipq.api.internal.Secret;

/**
 * A Boolean circuit. Immutable. The size of a proof about it grows with its AND gates alone.
 *
 * <p>An input or the output is a string of bytes, with its first wire in the top bit of the first
 * byte, and zero bits to the end of the last.
 */
public final class Circuit {
  /** The most wires in all inputs, and in the output. */
  static final int MAX_WIDTH = 1 << 20;

  final Gates gates;

  /** The inputs are the first wires, and the output is the last ones. */
  final int wires;

  final int inputBits;
  final WireSlots slots;
  private final List<Integer> inputWidths;
  private final int outputWidth;

  Circuit(List<Integer> inputWidths, int outputWidth, int wires, Gates gates) {
    this.inputWidths = List.copyOf(inputWidths);
    this.outputWidth = outputWidth;
    this.wires = wires;
    this.gates = gates;
    gates.trim();
    inputBits = inputWidths.stream().mapToInt(size -> size).sum();
    slots = new WireSlots(gates, wires, inputBits, outputWidth);
  }

  /**
   * Reads a file in the Bristol format, old or Fashion. Several outputs become one. The limits are
   * 2^24 gates, 2^20 wires in and out, and 4 MiB in a line.
   *
   * @throws IOException also if it is malformed or past a limit, with the line's number
   */
  public static Circuit read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return read(in);
    }
  }

  /** Reads the rest of a stream as {@link #read(Path)} reads a file, and leaves the stream open. */
  public static Circuit read(InputStream in) throws IOException {
    return new Bristol(new BufferedReader(new java.io.InputStreamReader(in, UTF_8))).read();
  }

  /**
   * Returns SHA-256 of one input of so many bytes. The padding is built in.
   *
   * @throws IllegalArgumentException unless {@code messageSize} is from 1 to 4,096
   */
  public static Circuit sha256(int messageSize) {
    if (messageSize < 1 || messageSize > 4096) {
      throw new IllegalArgumentException(
          "the message has " + messageSize + " bytes, not from 1 to 4096");
    }
    return Sha256Circuit.build(messageSize);
  }

  /** Returns AES-128, whose inputs are the key and the plaintext. */
  public static Circuit aes128() {
    return AesCircuit.build();
  }

  /** Returns the bits in each input. */
  public List<Integer> inputWidths() {
    return inputWidths;
  }

  /** Returns the bits in the output. */
  public int outputWidth() {
    return outputWidth;
  }

  /** Returns the number of AND gates. */
  public int andGates() {
    return gates.ands();
  }

  /**
   * Returns the output, in constant time.
   *
   * @throws IllegalArgumentException if the inputs are of the wrong number or size
   */
  public byte[] evaluate(byte[]... inputs) {
    byte[] all = join(List.of(inputs), inputWidths);
    try {
      return new GateComputation(this, input -> true).apply(all, View.NONE);
    } finally {
      Secret.wipe(all);
    }
  }

  /** Checks the values against their sizes, and joins them. */
  static byte[] join(List<byte[]> values, List<Integer> sizes) {
    if (values.size() != sizes.size()) {
      throw new IllegalArgumentException(
          "there are " + values.size() + " inputs, not " + sizes.size());
    }
    for (int i = 0; i < sizes.size(); i++) {
      int bits = sizes.get(i);
      if (values.get(i).length != BitStrings.size(bits)
          || !BitStrings.isPadded(values.get(i), 0, bits)) {
        throw new IllegalArgumentException(
            "a value of "
                + bits
                + " bits needs "
                + BitStrings.size(bits)
                + " bytes, with any spare bits last and zero");
      }
    }
    return BitStrings.join(values, sizes);
  }
}
