package org.flexipq.zk;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * Reads a circuit in the old Bristol format or in Bristol Fashion. Memory grows with the lines
 * actually read, so a header that claims a huge circuit allocates nothing.
 */
final class Bristol {
  private static final int MAX_LINE = 1 << 22;

  private final Reader in;
  private final Gates gates = new Gates();
  private final BitSet written = new BitSet();
  private int lineNumber;
  private int previous;
  private int wires;

  Bristol(Reader in) {
    this.in = in;
  }

  Circuit read() throws IOException {
    List<String> head = nextLine();
    int headLine = lineNumber;
    require(head.size() == 2, "it is not the numbers of gates and wires");
    int count = number(head.get(0), Gates.MAX_COUNT, "number of gates");
    wires = number(head.get(1), Gates.MAX_COUNT + Circuit.MAX_WIDTH, "number of wires");
    List<Integer> inputs = sizes(nextLine());
    int inputLine = lineNumber;
    List<String> line = nextLine();
    // Only the third line tells the formats apart: in the old one, it is a gate.
    boolean isOld = line.isEmpty() || !Character.isDigit(line.get(line.size() - 1).charAt(0));
    require(
        inputLine,
        isOld ? inputs.size() == 3 : inputs.get(0) == inputs.size() - 1,
        "it is not the sizes of the inputs");
    int outputWidth = isOld ? inputs.get(2) : outputWidth(sizes(line));
    inputs =
        isOld ? inputs.subList(0, inputs.get(1) == 0 ? 1 : 2) : inputs.subList(1, inputs.size());
    int inputBits = width(inputLine, inputs);
    width(inputLine, List.of(outputWidth));
    written.set(0, inputBits);

    int lines = 0;
    for (line = isOld ? line : nextLine(); !line.isEmpty(); line = nextLine()) {
      require(++lines <= count, "there are more gates than the " + count + " announced");
      gate(line);
    }
    require(lines == count, "the file ends after " + lines + " of " + count + " gates");
    require(headLine, wires <= 2 * written.cardinality(), "most of its wires are never written");
    int unwritten = written.nextClearBit(wires - outputWidth);
    require(headLine, unwritten >= wires, "output wire " + unwritten + " is never written");
    return new Circuit(inputs, outputWidth, wires, gates);
  }

  private int outputWidth(List<Integer> line) throws IOException {
    require(line.get(0) == line.size() - 1, "it is not the sizes of the outputs");
    return width(lineNumber, line.subList(1, line.size()));
  }

  private int width(int line, List<Integer> sizes) throws IOException {
    long bits = sizes.stream().mapToLong(size -> size).sum();
    int most = Math.min(wires, Circuit.MAX_WIDTH);
    require(
        line,
        0 < bits && bits <= most,
        "the inputs or the outputs have " + bits + " wires, not from 1 to " + most);
    return (int) bits;
  }

  private void gate(List<String> line) throws IOException {
    String name = line.get(line.size() - 1).toUpperCase(Locale.ROOT);
    int kind =
        switch (name) {
          case "XOR" -> Gates.XOR;
          case "AND", "MAND" -> Gates.AND;
          case "INV", "NOT" -> Gates.NOT;
          case "EQW" -> Gates.COPY;
          case "EQ" -> Gates.CONSTANT;
          default -> throw refusal(lineNumber, "the gate " + shown(name) + " is not known");
        };
    int each = Math.max(1, Gates.inputCount(kind));
    int outputs = name.equals("MAND") ? Math.max(1, line.size() / 3 - 1) : 1;
    if (line.size() != 3 + (each + 1) * outputs
        || number(line.get(0), MAX_LINE, "count") != each * outputs
        || number(line.get(1), MAX_LINE, "count") != outputs) {
      throw refusal(lineNumber, "the gate " + name + " has the wrong number of wires");
    }
    require(
        gates.count() + outputs <= Gates.MAX_COUNT,
        "there are more gates than the limit of " + Gates.MAX_COUNT);
    for (int i = 0; i < outputs; i++) {
      int first =
          kind == Gates.CONSTANT ? number(line.get(2), 1, "constant") : wire(line.get(2 + i), true);
      int second = each == 2 ? wire(line.get(2 + outputs + i), true) : 0;
      int output = wire(line.get(2 + each * outputs + i), false);
      written.set(output);
      gates.add(kind, first, second, output);
    }
  }

  private int wire(String token, boolean isRead) throws IOException {
    int wire = number(token, wires - 1, "wire");
    if (written.get(wire) != isRead) {
      throw refusal(
          lineNumber,
          "wire " + wire + (isRead ? " is read before it is written" : " is written twice"));
    }
    return wire;
  }

  private List<Integer> sizes(List<String> line) throws IOException {
    require(!line.isEmpty(), "the file ends in its header");
    List<Integer> sizes = new ArrayList<>(line.size());
    for (String token : line) {
      sizes.add(number(token, Circuit.MAX_WIDTH, "size"));
    }
    return sizes;
  }

  private int number(String token, int most, String what) throws IOException {
    try {
      return Objects.checkIndex(Integer.parseInt(token), most + 1);
    } catch (NumberFormatException | IndexOutOfBoundsException e) {
      throw new IOException(
          "line " + lineNumber + ": the " + what + " " + shown(token) + " is not from 0 to " + most,
          e);
    }
  }

  /** Returns the words of the next line that has any; none at the end. */
  private List<String> nextLine() throws IOException {
    while (previous >= 0) {
      StringBuilder line = new StringBuilder();
      int c = in.read();
      c = previous == '\r' && c == '\n' ? in.read() : c;
      lineNumber += c >= 0 || lineNumber == 0 ? 1 : 0;
      for (; c >= 0 && c != '\n' && c != '\r'; c = in.read()) {
        require(line.length() < MAX_LINE, "it is longer than the limit of 4 MiB");
        line.append((char) c);
      }
      previous = c;
      List<String> words = new LineWords(line);
      if (!words.isEmpty()) {
        return words;
      }
    }
    return List.of();
  }

  private void require(boolean condition, String otherwise) throws IOException {
    require(lineNumber, condition, otherwise);
  }

  private static void require(int line, boolean condition, String otherwise) throws IOException {
    if (!condition) {
      throw refusal(line, otherwise);
    }
  }

  private static IOException refusal(int line, String cause) {
    return new IOException("line " + line + ": " + cause);
  }

  private static String shown(String token) {
    return token.substring(0, Math.min(token.length(), 20)).replaceAll("[^!-~]", "?");
  }
}
