/** Encrypted files in the format of age. X-Wing's module is found as a service. */
module org.flexipq.age {
  requires static org.jspecify;
  requires transitive org.flexipq.api;
  requires org.flexipq.core;

  exports org.flexipq.age;
}
