package org.flexipq.zk;

import java.util.List;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.SecurityLabel;
import org.flexipq.api.internal.SecurityScale;

/** The sets of Picnic's specification 3.0 that use ZKB++. */
final class PicnicSets {

  /**
   * Dinur's attack leaves the four-round instances short of their levels, if memory is free. It
   * takes 2^188 bit operations at level 3. We have no checked figure for the other two, so each is
   * labelled with the next usual size below its level.
   */
  private static final String SHORT = "short of its level";

  private static final List<FunctionSet> ALL =
      List.of(
          partial("Picnic-L1-FS", 1, ProofSystem.L1_FS, 20),
          partial("Picnic-L1-UR", 2, ProofSystem.L1_UR, 20),
          partial("Picnic-L3-FS", 3, ProofSystem.L3_FS, 30),
          partial("Picnic-L3-UR", 4, ProofSystem.L3_UR, 30),
          partial("Picnic-L5-FS", 5, ProofSystem.L5_FS, 38),
          partial("Picnic-L5-UR", 6, ProofSystem.L5_UR, 38),
          full(
              "Picnic-L1-full",
              10,
              ProofSystem.L1_FS,
              43,
              new SecurityLabel(112, SecurityLabel.Status.LEGACY, "roughly; " + SHORT)),
          full(
              "Picnic-L3-full",
              11,
              ProofSystem.L3_FS,
              64,
              new SecurityLabel(
                  SecurityScale.ofBitOperations(188), SecurityLabel.Status.RESEARCH, SHORT)),
          full(
              "Picnic-L5-full",
              12,
              ProofSystem.L5_FS,
              85,
              new SecurityLabel(192, SecurityLabel.Status.RESEARCH, "roughly; " + SHORT)));

  private PicnicSets() {}

  static ParameterSet named(String name) {
    return ALL.stream().filter(set -> set.name().equals(name)).findFirst().orElseThrow();
  }

  private static FunctionSet partial(String name, int id, ProofSystem system, int rounds) {
    int bits = Byte.SIZE * system.seedSize;
    LowMc cipher = LowMc.of(bits, 10, rounds);
    return new FunctionSet(
        name, id, system, () -> cipher, new SecurityLabel(bits, SecurityLabel.Status.RESEARCH));
  }

  private static FunctionSet full(
      String name, int id, ProofSystem system, int sboxes, SecurityLabel label) {
    LowMc cipher = LowMc.of(3 * sboxes, sboxes, 4);
    return new FunctionSet(name, id, system, () -> cipher, label);
  }
}
