/** Questions that stay open when the phone is turned. The page that asked gets the answer. */
package org.example.soapbox.dialogs;
