package org.flexipq.api.spec;

import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.KeySpec;
import javax.crypto.SecretKey;

/**
 * Asks the JCA's {@code SecretKeyFactory} of a {@code KeyDerivation}'s name for a key.
 *
 * @param secret what to derive from, as a {@code RAW} key
 * @param parameters the derivation's parameters
 * @param length the bytes in the new key
 * @param algorithm the new key's algorithm, such as {@code AES}
 */
public record DerivedKeySpec(
    SecretKey secret, AlgorithmParameterSpec parameters, int length, String algorithm)
    implements KeySpec {}
