package com.example;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.security.KeyPair;
import org.flexipq.age.AgeFiles;
import org.flexipq.age.AgeKeys;
import org.flexipq.api.Registry;

/** Encrypts and decrypts with the module of age alone. */
public final class Main {
  private Main() {}

  /** Prints the message, if it comes back. */
  public static void main(String[] arguments) throws Exception {
    KeyPair keys = Registry.generateKeyPair("X-Wing");
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    AgeFiles.encrypt(
        AgeKeys.decodeRecipients(AgeKeys.toRecipient(keys.getPublic())),
        AgeFiles.Form.ARMORED,
        new ByteArrayInputStream("an age file".getBytes(UTF_8)),
        file);
    InputStream opened =
        AgeFiles.decrypt(
            AgeKeys.decodeIdentities(AgeKeys.toIdentity(keys.getPrivate())),
            new ByteArrayInputStream(file.toByteArray()));
    System.out.println(new String(opened.readAllBytes(), UTF_8));
  }
}
