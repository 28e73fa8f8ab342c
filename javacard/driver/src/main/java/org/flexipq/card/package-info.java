/** The host's side of the XMSS applet. Start with {@link org.flexipq.card.XmssCard#connect}. */
@NullMarked
package org.flexipq.card;

import org.jspecify.annotations.NullMarked;
