/** What goes on while the user moves between screens: playback, the sleep timer and downloads. */
package org.example.soapbox.playback;
