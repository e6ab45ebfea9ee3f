/** Podcasts, episodes and bookmarks in SQLite, and the user's preferences. */
package org.example.soapbox.data;
