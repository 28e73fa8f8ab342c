package org.flexipq.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.FunctionMapper;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The functions of OpenSSL's library that the benchmarks call, through JNA. So OpenSSL is timed by
 * JMH, like the other subjects, and with keys that are decoded for each use. Its own command {@code
 * speed} can do neither. A pointer or a {@code size_t} is a long, and a null pointer is 0.
 */
final class LibCrypto {
  private static final Pattern DESCRIPTION =
      Pattern.compile("(?s)OpenSSL ((\\d+)\\.(\\d+)\\S*).*MODULESDIR: \"([^\"]*)\".*");

  /** An installation of 3.5 or later, which has NIST's three standards. */
  record Installation(String version, Path library) {}

  private LibCrypto() {}

  /** Asks the program that FLEXIPQ_TEST_OPENSSL names, or else the {@code openssl} on the path. */
  static Optional<Installation> find() {
    String program = System.getenv().getOrDefault("FLEXIPQ_TEST_OPENSSL", "openssl");
    Matcher description;
    try {
      Process process = new ProcessBuilder(program, "version", "-v", "-m").start();
      description = DESCRIPTION.matcher(new String(process.getInputStream().readAllBytes(), UTF_8));
    } catch (IOException notInstalled) {
      return Optional.empty();
    }
    if (!description.matches()) {
      return Optional.empty();
    }
    int major = Integer.parseInt(description.group(2));
    if (major < 3 || (major == 3 && Integer.parseInt(description.group(3)) < 5)) {
      return Optional.empty();
    }
    // The library lies beside the directory of its modules.
    String name = Platform.isMac() ? "libcrypto." + major + ".dylib" : "libcrypto.so." + major;
    return Optional.of(
            new Installation(
                description.group(1), Path.of(description.group(4)).resolveSibling(name)))
        .filter(found -> Files.exists(found.library()));
  }

  /** Binds the native methods. Each one's name, such as pkeyCtxFree, gives EVP_PKEY_CTX_free. */
  static void load() {
    FunctionMapper names =
        (library, method) ->
            "EVP_"
                + Pattern.compile("pkey|ctx|signature")
                    .matcher(method.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT))
                    .replaceAll(word -> word.group().toUpperCase(Locale.ROOT))
                    .replace("from_PKEY", "from_pkey");
    Native.register(
        LibCrypto.class,
        NativeLibrary.getInstance(
            find().orElseThrow().library().toString(),
            Map.of(Library.OPTION_FUNCTION_MAPPER, names)));
  }

  static native long pkeyCtxNewFromName(long library, String name, long query);

  static native long pkeyCtxNewFromPkey(long library, long key, long query);

  static native int pkeyCtxCtrlStr(long context, String name, String value);

  static native void pkeyCtxFree(long context);

  static native long pkeyNewRawPublicKeyEx(
      long library, String name, long query, byte[] key, long size);

  static native long pkeyNewRawPrivateKeyEx(
      long library, String name, long query, byte[] key, long size);

  static native void pkeyFree(long key);

  static native int pkeyKeygenInit(long context);

  static native int pkeyKeygen(long context, long[] key);

  static native int pkeyEncapsulateInit(long context, long parameters);

  static native int pkeyEncapsulate(
      long context, byte[] sent, long[] sentSize, byte[] secret, long[] secretSize);

  static native int pkeyDecapsulateInit(long context, long parameters);

  static native int pkeyDecapsulate(
      long context, byte[] secret, long[] secretSize, byte[] sent, long sentSize);

  static native long signatureFetch(long library, String name, long query);

  static native int pkeySignMessageInit(long context, long algorithm, long parameters);

  static native int pkeySign(
      long context, byte[] signature, long[] size, byte[] message, long messageSize);

  static native int pkeyVerifyMessageInit(long context, long algorithm, long parameters);

  static native int pkeyVerify(
      long context, byte[] signature, long size, byte[] message, long messageSize);
}
