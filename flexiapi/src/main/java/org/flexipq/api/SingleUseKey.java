package org.flexipq.api;

/**
 * Either half of a key pair that serves one exchange. The private half destroys itself in that
 * exchange, but a decoded copy is another object, so never store one.
 */
public interface SingleUseKey extends FlexiKey {}
