/** The queue, the player and bookmarks. */
package org.example.soapbox.listening;
