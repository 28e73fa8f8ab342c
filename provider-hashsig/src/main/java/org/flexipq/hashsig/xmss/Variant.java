package org.flexipq.hashsig.xmss;

import java.util.ArrayList;
import java.util.List;

/** The names and numbers of XMSS and of XMSS^MT. Holds nothing that needs the scheme loaded. */
enum Variant {
  XMSS("1.3.6.1.5.5.7.6.34", "0.4.0.127.0.15.1.1.13.0", "1.3.6.1.4.1.22554.2.2", ".3.1"),
  XMSSMT("1.3.6.1.5.5.7.6.35", "0.4.0.127.0.15.1.1.14.0", "1.3.6.1.4.1.22554.2.3", ".3.2");

  private static final String OWN_ARC = "2.25.22774240716781424343158924895858890879";

  final String rfc9802Oid;
  final String draftOid;
  final String bouncyCastleOid;
  final String ownOid;

  Variant(String rfc9802Oid, String draftOid, String bouncyCastleOid, String ownSuffix) {
    this.rfc9802Oid = rfc9802Oid;
    this.draftOid = draftOid;
    this.bouncyCastleOid = bouncyCastleOid;
    ownOid = OWN_ARC + ownSuffix;
  }

  /** Returns the names of the standard sets. A set's id is its position, counted from 1. */
  List<String> standardSets() {
    List<String> shapes =
        this == XMSS
            ? List.of("10", "16", "20")
            : List.of("20/2", "20/4", "40/2", "40/4", "40/8", "60/3", "60/6", "60/12");
    List<String> names = new ArrayList<>();
    for (XmssHash hash : XmssHash.values()) {
      for (String shape : shapes) {
        names.add(setName(hash, shape));
      }
    }
    return names;
  }

  String setName(XmssHash hash, String shape) {
    return name() + "-" + hash.name().replace("_", "_" + shape + "_");
  }
}
