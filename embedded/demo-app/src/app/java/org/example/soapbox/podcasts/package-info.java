/** Finding, following and browsing podcasts. */
package org.example.soapbox.podcasts;
