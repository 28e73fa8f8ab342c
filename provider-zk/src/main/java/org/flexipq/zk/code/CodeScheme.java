package org.flexipq.zk.code;

import java.util.List;
import java.util.stream.Stream;

/** The three algorithms. */
enum CodeScheme {
  STERN("Stern"),
  VERON("Veron"),
  CVE("CVE");

  final String algorithm;

  CodeScheme(String algorithm) {
    this.algorithm = algorithm;
  }

  String oid() {
    return "2.25.22774240716781424343158924895858890879.7."
        + (this == STERN ? 1 : this == VERON ? 2 : 3);
  }

  /** Returns the names of the sets, the default first. */
  List<String> sets() {
    Stream<String> levels = Stream.of("L1", "L3", "L5");
    Stream<String> cyclic = this == CVE ? Stream.empty() : Stream.of("L1-qc", "L3-qc", "L5-qc");
    Stream<String> paper =
        Stream.of("paper", "paper-qc", "paper-qd").flatMap(set -> Stream.of(set, set + "-rfsb"));
    return Stream.of(levels, cyclic, paper)
        .flatMap(sets -> sets)
        .map(set -> algorithm + "-" + set)
        .toList();
  }
}
