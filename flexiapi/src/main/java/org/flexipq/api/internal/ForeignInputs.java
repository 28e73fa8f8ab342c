package org.flexipq.api.internal;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * What a scheme takes from other software, beyond X.509 and PKCS#8.
 *
 * @param formats the readers of other programs' files of private keys
 * @param bouncyCastleSpecs the readers of Bouncy Castle's specs, by the simple names of their
 *     classes
 * @param takesRawPrivateKeys whether a file may hold one of its private keys in raw form
 */
record ForeignInputs(
    List<Supplier<ForeignFormat>> formats,
    Map<String, BouncyCastleSpec.SetNamer> bouncyCastleSpecs,
    boolean takesRawPrivateKeys) {}
