package org.flexipq.zk.code;

import java.util.ArrayList;
import java.util.List;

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
    List<String> sets = new ArrayList<>();
    for (String suffix : this == CVE ? List.of("") : List.of("", "-qc")) {
      for (String level : List.of("-L1", "-L3", "-L5")) {
        sets.add(algorithm + level + suffix);
      }
    }
    for (String paper : List.of("-paper", "-paper-qc", "-paper-qd")) {
      sets.add(algorithm + paper);
      sets.add(algorithm + paper + "-rfsb");
    }
    return List.copyOf(sets);
  }
}
