package org.flexipq.jca;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.security.KeyPair;
import java.security.Security;
import java.util.stream.Stream;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The JDK's {@code PEMEncoder} and {@code PEMDecoder}. JDK 17 lacks them, so they are reflected.
 */
@EnabledForJreRange(minVersion = 25)
class JdkPemTest {
  @BeforeAll
  static void install() {
    Security.addProvider(new FlexiPQProvider());
  }

  @AfterAll
  static void remove() {
    Security.removeProvider("FlexiPQ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "XMSSMT-SHA2_20/4_256",
        "XMSS-SHA2_3_256",
        "XMSS-SHA2_3_192",
        "LMS-SHAKE_M24-H5W4",
        "HSS-SHA256_M32-H5W4-H5W2",
        "CMSS-SHA256-w2-2x4",
        "SLH-DSA-SHA2-128f",
        "ML-DSA-44",
        "X-Wing"
      })
  void keyPairComesBack(String set) throws Exception {
    KeyPair pair = Registry.generateKeyPair(set);

    String pem = (String) call("PEMEncoder", "encodeToString", pair);
    KeyPair back = (KeyPair) call("PEMDecoder", "decode", pem);

    assertThat(back.getPublic().getEncoded()).isEqualTo(pair.getPublic().getEncoded());
    assertThat(back.getPrivate()).isEqualTo(pair.getPrivate());
    assertThat(KeyFiles.decode(pem.getBytes(US_ASCII))).isEqualTo(pair.getPrivate());
  }

  private static Object call(String className, String methodName, Object argument)
      throws ReflectiveOperationException {
    Class<?> type = Class.forName("java.security." + className);
    Method method =
        Stream.of(type.getMethods())
            .filter(each -> each.getName().equals(methodName) && each.getParameterCount() == 1)
            .filter(each -> each.getParameterTypes()[0].isInstance(argument))
            .findFirst()
            .orElseThrow();
    return method.invoke(type.getMethod("of").invoke(null), argument);
  }
}
