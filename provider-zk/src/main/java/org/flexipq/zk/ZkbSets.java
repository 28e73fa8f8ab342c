package org.flexipq.zk;

import static java.util.Objects.requireNonNull;

import java.security.NoSuchAlgorithmException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Registry;
import org.flexipq.api.SecurityLabel;

/** The paper's four one-way functions, each with both transforms, at level 5 as it has them. */
final class ZkbSets {
  private static final Map<String, Computation> CIRCUITS = new ConcurrentHashMap<>();

  private static final Map<String, FunctionSet> BY_NAME =
      ZkbRegistrar.zkbSets().stream()
          .collect(Collectors.toUnmodifiableMap(name -> name, ZkbSets::create));

  private ZkbSets() {}

  static ParameterSet named(String name) {
    return requireNonNull(BY_NAME.get(name));
  }

  /** Returns one of the paper's sets, or else one that an application has registered. */
  static Optional<FunctionSet> find(String name) {
    if (BY_NAME.containsKey(name)) {
      return Optional.of(BY_NAME.get(name));
    }
    try {
      return Registry.getAlgParamSpec(name) instanceof FunctionSet set
              && set.algorithm().equals(ZkbRegistrar.ZKB)
          ? Optional.of(set)
          : Optional.empty();
    } catch (NoSuchAlgorithmException unknown) {
      return Optional.empty();
    }
  }

  private static FunctionSet create(String name) {
    ProofSystem system = name.endsWith("-UR") ? ProofSystem.L5_UR : ProofSystem.L5_FS;
    if (name.contains("-1-243-")) {
      return new FunctionSet(
          name,
          0,
          system,
          () -> LowMc.of(256, 1, 243),
          research(128, "at least; too few rounds for 256"));
    }
    if (name.contains("-60-9-")) {
      return new FunctionSet(
          name, 0, system, () -> LowMc.of(256, 60, 9), research(256, "with no margin"));
    }
    return name.contains("-AES128-")
        ? new FunctionSet(name, 0, system, () -> circuit("AES", Circuit::aes128), research(128, ""))
        : new FunctionSet(
            name, 0, system, () -> circuit("SHA", () -> Circuit.sha256(32)), research(256, ""));
  }

  private static Computation circuit(String name, Supplier<Circuit> builder) {
    return CIRCUITS.computeIfAbsent(
        name, unused -> new GateComputation(builder.get(), input -> input == 0));
  }

  private static SecurityLabel research(int bits, String caveat) {
    return new SecurityLabel(bits, SecurityLabel.Status.RESEARCH, caveat);
  }
}
