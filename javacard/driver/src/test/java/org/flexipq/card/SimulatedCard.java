package org.flexipq.card;

import com.licel.jcardsim.base.SimulatorRuntime;
import com.licel.jcardsim.smartcardio.CardSimulator;
import com.licel.jcardsim.smartcardio.CardTerminalSimulator;
import com.licel.jcardsim.utils.AIDUtil;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import javacard.framework.AID;
import javacard.framework.Applet;
import javacard.framework.JCSystem;
import javax.smartcardio.CardChannel;
import javax.smartcardio.CardException;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Bytes;
import org.flexipq.core.math.BitOrder;
import org.flexipq.testkit.Samples;

/** The rewritten applet on jCardSim, with its memory laid open. One exists at a time. */
final class SimulatedCard {
  static final char[] PIN = "1234".toCharArray();

  private static final ClassLoader LOADER = new RewritingLoader();

  final CardChannel channel;

  /** Bytes by the thesis's rule: 8 more for each object, and persistent ones in units of 32. */
  int ram;

  int persistent;

  private final CardSimulator simulator;
  private final Object key;

  /** Takes h, d, k and w, or nothing. */
  SimulatedCard(int... shape) throws Exception {
    Eeprom.WEAR.clear();
    Eeprom.cutAt = -1;
    AID aid = AIDUtil.create(XmssCard.aid());
    var runtime =
        new SimulatorRuntime() {
          Applet applet() {
            return getApplet(aid);
          }
        };
    simulator = new CardSimulator(runtime);
    byte[] parameters =
        Bytes.concat(
            new byte[] {9},
            XmssCard.aid(),
            new byte[] {0, (byte) (5 + shape.length), 4, '1', '2', '3', '4'},
            BitOrder.MSB_FIRST.pack(shape, 8));
    simulator.installApplet(
        aid,
        LOADER.loadClass("org.flexipq.applet.XmssApplet").asSubclass(Applet.class),
        parameters,
        (short) 0,
        (byte) parameters.length);
    channel = CardTerminalSimulator.terminal(simulator).connect("T=1").getBasicChannel();
    key = field(runtime.applet(), "key");
    measure(runtime.applet(), Collections.newSetFromMap(new java.util.IdentityHashMap<>()));
  }

  /** Cycles the power, and presents the PIN. */
  XmssCard connect(XmssCard.Option... options) throws CardException {
    simulator.reset();
    XmssCard card = XmssCard.connect(channel, options);
    card.verifyPin(PIN);
    return card;
  }

  /** Makes a key of given seeds that starts at an index, as no command can. */
  void plant(byte[] secretSeed, byte[] secretPrf, byte[] publicSeed, long index) throws Exception {
    ByteBuffer.wrap((byte[]) field(field(key, "hashes"), "keys"))
        .put(secretSeed)
        .put(secretPrf)
        .put(96, publicSeed);
    ByteBuffer.wrap((byte[]) field(field(key, "counter"), "laps")).putLong(index & ~0xff);
    Arrays.fill(
        (byte[]) field(field(key, "counter"), "cells"), 0, 2 * (int) (index & 0xff), (byte) 1);
    for (String name : List.of("state", "build")) {
      Method method = key.getClass().getDeclaredMethod(name);
      method.setAccessible(true);
      method.invoke(key);
    }
  }

  void plant(long index) throws Exception {
    plant(Samples.bytes(32, 1), Samples.bytes(32, 2), Samples.bytes(32, 3), index);
  }

  /** Returns all persistent bytes. */
  static byte[] memory() {
    return Bytes.concat(Eeprom.WEAR.keySet().toArray(byte[][]::new));
  }

  static void restore(byte[] memory) {
    ByteBuffer in = ByteBuffer.wrap(memory);
    Eeprom.WEAR.keySet().forEach(in::get);
  }

  static byte[] sign(String algorithm, KeyPair keys, byte[] message)
      throws GeneralSecurityException {
    Signature engine = Registry.getSignature(algorithm);
    engine.initSign(keys.getPrivate());
    return engine.sign(message);
  }

  private void measure(Object object, Set<Object> seen) throws ReflectiveOperationException {
    if (!seen.add(object)) {
      return;
    }
    List<Object> parts = new ArrayList<>();
    int size = 0;
    if (object instanceof Object[] references) {
      parts.addAll(List.of(references));
      size = 2 * references.length;
    } else if (object.getClass().isArray()) {
      size = object instanceof byte[] bytes ? bytes.length : 2 * ((short[]) object).length;
    } else if (object.getClass().getClassLoader() == LOADER) {
      for (Field field : object.getClass().getDeclaredFields()) {
        size += Modifier.isStatic(field.getModifiers()) ? 0 : 2;
        if (!Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive()) {
          parts.add(field(object, field.getName()));
        }
      }
    } else {
      // An allowance for the PIN, the digest and the generator, whose sizes are the card's secret.
      size = 64;
      ram += 128;
    }
    boolean isTransient = JCSystem.isTransient(object) != JCSystem.NOT_A_TRANSIENT_OBJECT;
    ram += isTransient ? size : 0;
    persistent += 8 + (isTransient ? 0 : (size + 31) / 32 * 32);
    if (!isTransient && object instanceof byte[] bytes) {
      Eeprom.WEAR.put(bytes, new int[bytes.length]);
    }
    for (Object part : parts) {
      measure(part, seen);
    }
  }

  private static Object field(Object owner, String name) throws ReflectiveOperationException {
    Field field = owner.getClass().getDeclaredField(name);
    field.setAccessible(true);
    return field.get(owner);
  }
}
