package org.flexipq.card;

import java.util.List;
import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;

/**
 * Follows results that may pass 16 bits, and reports a use in which a card would differ from a JVM.
 */
final class WideValues extends BasicInterpreter {
  /** Any type that no other value has. */
  private static final BasicValue WIDE = new BasicValue(Type.CHAR_TYPE);

  private static final Set<Integer> WIDENING = Set.of(IADD, ISUB, IMUL, IDIV, ISHL, IUSHR, INEG);

  /** Their low 16 bits depend on the operands' low 16 bits alone. */
  private static final Set<Integer> TOLERANT =
      Set.of(IADD, ISUB, IMUL, ISHL, INEG, IAND, IOR, IXOR, I2S, I2B);

  private final Runnable report;

  WideValues(Runnable report) {
    super(ASM9);
    this.report = report;
  }

  @Override
  public BasicValue copyOperation(AbstractInsnNode instruction, BasicValue value) {
    return instruction.getOpcode() == ISTORE ? use(instruction, value, List.of(value)) : value;
  }

  @Override
  public BasicValue unaryOperation(AbstractInsnNode instruction, BasicValue value)
      throws AnalyzerException {
    return use(instruction, super.unaryOperation(instruction, value), List.of(value));
  }

  @Override
  public BasicValue binaryOperation(AbstractInsnNode instruction, BasicValue a, BasicValue b)
      throws AnalyzerException {
    return use(instruction, super.binaryOperation(instruction, a, b), List.of(a, b));
  }

  @Override
  public BasicValue ternaryOperation(
      AbstractInsnNode instruction, BasicValue a, BasicValue b, BasicValue c) {
    return use(instruction, null, List.of(a, b, c));
  }

  @Override
  public BasicValue naryOperation(AbstractInsnNode instruction, List<? extends BasicValue> values)
      throws AnalyzerException {
    return use(instruction, super.naryOperation(instruction, values), values);
  }

  @Override
  public BasicValue merge(BasicValue a, BasicValue b) {
    return a == WIDE || b == WIDE ? WIDE : super.merge(a, b);
  }

  private BasicValue use(
      AbstractInsnNode instruction, BasicValue result, List<? extends BasicValue> operands) {
    int opcode = instruction.getOpcode();
    boolean takesWide = operands.contains(WIDE);
    if (takesWide && !TOLERANT.contains(opcode)) {
      report.run();
    }
    return WIDENING.contains(opcode) || (takesWide && Set.of(IAND, IOR, IXOR).contains(opcode))
        ? WIDE
        : result;
  }
}
