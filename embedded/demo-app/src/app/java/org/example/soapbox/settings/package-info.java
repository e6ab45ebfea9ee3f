/** Settings, the account and the app's version. */
package org.example.soapbox.settings;
