package org.flexipq.card;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Loads the applet with each store and each call that writes sent through {@link Eeprom}. {@link
 * Subset} sees to it that there are no other writes.
 */
final class RewritingLoader extends ClassLoader {
  private static final String EEPROM = Eeprom.class.getName().replace('.', '/');
  private static final Set<String> HOOKED =
      Set.of(
          "arrayCopyNonAtomic",
          "arrayFillNonAtomic",
          "setShort",
          "doFinal",
          "update",
          "generateData");

  RewritingLoader() {
    super(RewritingLoader.class.getClassLoader());
  }

  static ClassNode read(String name) {
    try (InputStream in =
        RewritingLoader.class.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
      ClassNode node = new ClassNode();
      new ClassReader(in).accept(node, 0);
      return node;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!name.startsWith("org.flexipq.applet.")) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    ClassNode node = read(name);
    for (MethodNode method : node.methods) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        hook(instruction).ifPresent(call -> method.instructions.set(instruction, call));
      }
    }
    ClassWriter writer = new ClassWriter(0);
    node.accept(writer);
    byte[] bytes = writer.toByteArray();
    return defineClass(name, bytes, 0, bytes.length);
  }

  private static Optional<MethodInsnNode> hook(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (opcode == Opcodes.BASTORE || opcode == Opcodes.SASTORE) {
      return call("store", opcode == Opcodes.BASTORE ? "([BII)V" : "([SII)V");
    }
    if (instruction instanceof MethodInsnNode old
        && HOOKED.contains(old.name)
        && !old.owner.endsWith("OwnerPIN")) {
      return call(
          old.name,
          opcode == Opcodes.INVOKESTATIC
              ? old.desc
              : "(L" + old.owner + ";" + old.desc.substring(1));
    }
    return Optional.empty();
  }

  private static Optional<MethodInsnNode> call(String name, String descriptor) {
    return Optional.of(new MethodInsnNode(Opcodes.INVOKESTATIC, EEPROM, name, descriptor));
  }
}
