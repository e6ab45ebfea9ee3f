/** The user's own collections of episodes. */
package org.example.soapbox.library;
