package org.flexipq.card;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/**
 * Finds what a class has that Java Card 3.0.4 lacks (its VM specification, chapter 2), or that our
 * tests could not see.
 */
final class Subset implements Opcodes {
  enum Rule {
    TYPES,
    LANGUAGE,
    SIXTEEN_BITS,
    API,
    LIMITS,
    ONLY_AT_INSTALLATION
  }

  /**
   * The members of version 3.0.4 that the applet may use. Any that writes needs a hook in {@link
   * Eeprom}.
   */
  private static final Map<String, String> API =
      Map.of(
          "java/lang/Object", "<init>",
          "javacard/framework/APDU",
              "getBuffer getIncomingLength getOffsetCdata receiveBytes sendBytes sendBytesLong setIncomingAndReceive setOutgoing setOutgoingLength",
          "javacard/framework/Applet", "<init>",
          "javacard/framework/ISOException", "throwIt",
          "javacard/framework/JCSystem",
              "beginTransaction commitTransaction makeTransientByteArray makeTransientShortArray",
          "javacard/framework/OwnerPIN", "<init> check getTriesRemaining isValidated reset update",
          "javacard/framework/Util", "arrayCopyNonAtomic arrayFillNonAtomic getShort setShort",
          "javacard/security/MessageDigest", "doFinal getInstance update",
          "javacard/security/RandomData", "generateData getInstance",
          "javacardx/apdu/ExtendedLength", "");

  /** What the applet's classes inherit, and may call. */
  private static final Set<String> INHERITED = Set.of("register", "selectingApplet");

  private final Set<Rule> broken = EnumSet.noneOf(Rule.class);
  private final Map<String, ClassNode> own;

  private Subset(List<ClassNode> classes) {
    own = classes.stream().collect(Collectors.toMap(type -> type.name, type -> type));
  }

  static Set<Rule> brokenBy(List<ClassNode> classes) throws AnalyzerException {
    Subset subset = new Subset(classes);
    for (ClassNode type : classes) {
      subset.check(type);
    }
    return subset.broken;
  }

  private void check(ClassNode type) throws AnalyzerException {
    require((type.access & ACC_ENUM) == 0, Rule.LANGUAGE);
    require(
        type.methods.stream()
                .filter(method -> (method.access & (ACC_PUBLIC | ACC_PROTECTED)) != 0)
                .count()
            <= 128,
        Rule.LIMITS);
    Stream.concat(Stream.of(type.superName), type.interfaces.stream())
        .forEach(name -> checkType(Type.getObjectType(name)));
    for (var field : type.fields) {
      checkType(Type.getType(field.desc));
      require((field.access & (ACC_VOLATILE | ACC_TRANSIENT)) == 0, Rule.LANGUAGE);
    }
    for (MethodNode method : type.methods) {
      require((method.access & (ACC_SYNCHRONIZED | ACC_NATIVE | ACC_VARARGS)) == 0, Rule.LANGUAGE);
      require(method.maxLocals <= 255 && !method.name.equals("<clinit>"), Rule.LIMITS);
      checkType(Type.getReturnType(method.desc));
      Stream.of(Type.getArgumentTypes(method.desc)).forEach(this::checkType);
      Optional.ofNullable(method.localVariables)
          .orElse(List.of())
          .forEach(local -> checkType(Type.getType(local.desc)));
      for (AbstractInsnNode instruction : method.instructions) {
        check(instruction, method.name.equals("<init>") || method.name.equals("install"));
      }
      new Analyzer<>(new WideValues(() -> broken.add(Rule.SIXTEEN_BITS)))
          .analyze(type.name, method);
    }
  }

  private void check(AbstractInsnNode instruction, boolean installing) {
    int opcode = instruction.getOpcode();
    require(
        !Set.of(LDC, INVOKEDYNAMIC, MONITORENTER, MULTIANEWARRAY).contains(opcode), Rule.LANGUAGE);
    // The hidden counter of a for-each loop shows only in its increment.
    require(
        !Set.of(
                IINC, I2L, I2F, I2D, I2C, LCONST_0, LCONST_1, FCONST_0, FCONST_1, FCONST_2,
                DCONST_0, DCONST_1)
            .contains(opcode),
        Rule.TYPES);
    require(
        installing
            || !Set.of(NEW, NEWARRAY, ANEWARRAY, PUTFIELD, PUTSTATIC, AASTORE).contains(opcode),
        Rule.ONLY_AT_INSTALLATION);
    if (opcode == NEWARRAY) {
      require(
          Set.of(T_BOOLEAN, T_BYTE, T_SHORT).contains(((IntInsnNode) instruction).operand),
          Rule.TYPES);
    } else if (instruction instanceof TypeInsnNode use) {
      checkType(Type.getObjectType(use.desc));
    } else if (instruction instanceof FieldInsnNode field) {
      require(own.containsKey(field.owner), Rule.API);
    } else if (instruction instanceof MethodInsnNode call) {
      require(
          installing || !call.name.matches("makeTransient.*|getInstance"),
          Rule.ONLY_AT_INSTALLATION);
      require(
          own.containsKey(call.owner)
              ? INHERITED.contains(call.name)
                  || own.get(call.owner).methods.stream()
                      .anyMatch(method -> method.name.equals(call.name))
              : List.of(API.getOrDefault(call.owner, "").split(" ")).contains(call.name),
          Rule.API);
    }
  }

  private void checkType(Type type) {
    if (type.getSort() == Type.ARRAY) {
      require(type.getDimensions() == 1, Rule.TYPES);
      checkType(type.getElementType());
    } else if (type.getSort() == Type.OBJECT) {
      require(
          own.containsKey(type.getInternalName()) || API.containsKey(type.getInternalName()),
          Rule.API);
    } else {
      require("VZBS".contains(type.getDescriptor()), Rule.TYPES);
    }
  }

  private void require(boolean condition, Rule rule) {
    if (!condition) {
      broken.add(rule);
    }
  }
}
