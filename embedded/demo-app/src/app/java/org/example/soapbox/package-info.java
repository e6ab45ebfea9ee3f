/** Soapbox, a podcast player with no sound and no network. Java 8 with no lambdas, which the dexer cannot convert. */
package org.example.soapbox;
